# yaml-language-server: $schema=../../schema/disease.json
name: Popliteal artery entrapment syndrome
synonyms: [PAES, popliteal entrapment, functional popliteal entrapment]
icd10cm: [I77.89]
expected: 0.000001
ages: {"<15": 0.4, 15-44: 2.4, 45-64: 0.3, 65+: 0.03}
usual_ages: {from: 16, to: 52}
sexes: {male: 4, female: 1}
urgency: routine
course: chronic
risks:
  athlete: 10
  running-sport: 5
findings:
  acutely-pale-limb: 0.1
  arterial-aneurysm: 0.08
  calf-pain: 0.88
  calf-tenderness: 0.12
  claudication: 0.88
  cool-foot: 0.35
  course-days: 0.07
  course-hours: 0.05
  course-months: 0.75
  course-weeks: 0.13
  diminished-leg-pulses: 0.5
  exertional-symptoms: 0.75
  foot-pain: 0.15
  ischemic-rest-pain: 0.06
  leg-artery-stenosis: 0.5
  leg-heaviness: 0.2
  leg-numbness: 0.2
  limb-artery-occlusion: 0.22
  low-ankle-brachial-index: 0.5
  muscle-cramps: 0.35
  paresthesia: 0.35
  popliteal-compression: 0.92
  posterior-knee-pain: 0.1
  progressive-course: 0.35
  relief-with-rest: 0.75
