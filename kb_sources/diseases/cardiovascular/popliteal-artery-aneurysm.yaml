# yaml-language-server: $schema=../../schema/disease.json
name: Popliteal artery aneurysm
synonyms: [popliteal aneurysm, aneurysm behind the knee]
icd10cm: [I72.4]
expected: 0.000008
ages: {"<15": 0.005, 15-44: 0.05, 45-64: 0.9, 65+: 3.5}
usual_ages: {from: 54, to: 87}
sexes: {male: 15, female: 1}
urgency: urgent
course: chronic
risks:
  known-aortic-aneurysm: 25
  known-hypertension: 1.6
  known-peripheral-arterial-disease: 4
  smoking: 1.9
findings:
  abdominal-aortic-dilation: 0.35
  acutely-pale-limb: 0.18
  arterial-aneurysm: 0.94
  blue-toes: 0.12
  calf-pain: 0.35
  claudication: 0.35
  cool-foot: 0.25
  course-days: 0.15
  course-hours: 0.13
  course-months: 0.52
  course-weeks: 0.2
  diminished-leg-pulses: 0.42
  foot-pain: 0.18
  incidental-presentation: 0.3
  ischemic-rest-pain: 0.12
  leg-numbness: 0.12
  leg-pain: 0.55
  limb-artery-occlusion: 0.28
  low-ankle-brachial-index: 0.35
  painless-mass: 0.25
  popliteal-mass: 0.6
  posterior-knee-pain: 0.32
  pulsatile-limb-mass: 0.62
  sudden-onset: 0.22
  unilateral-leg-swelling: 0.15
  venous-thrombus-on-imaging: 0.05
