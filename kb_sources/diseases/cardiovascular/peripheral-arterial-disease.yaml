# yaml-language-server: $schema=../../schema/disease.json
name: Peripheral arterial disease
synonyms: [aortoiliac occlusive disease, arteriosclerosis obliterans, chronic limb-threatening ischemia, critical limb ischemia, Leriche syndrome, PAD, peripheral artery disease, peripheral vascular disease]
mondo: MONDO:0005386
icd10cm: [I70.2, I73.9]
icd9cm: ["440.2", "440.4", "443.9"]
expected: 0.0015
ages: {"<15": 0.001, 15-44: 0.06, 45-64: 1.1, 65+: 4}
usual_ages: {from: 50, to: 87}
sexes: {male: 1.4, female: 1}
urgency: routine
course: chronic
causes:
  acute-limb-ischemia: 0.03
  cellulitis: 0.04
  osteomyelitis: 0.02
risks:
  antiplatelet-use: 3
  heavy-smoking: 3.6
  known-coronary-disease: 2.5
  known-diabetes: 2.2
  known-hyperlipidemia: 1.5
  known-hypertension: 1.5
  known-kidney-disease: 2.2
  known-peripheral-arterial-disease: 15
  known-type-2-diabetes: 2.2
  prior-aortic-graft: 8
  prior-coronary-stent: 4
  prior-stroke: 2
  smoking: 2.4
findings:
  abdominal-bruit: 0.03
  arterial-ulcer: 0.17
  blue-toes: 0.03
  brittle-nails: 0.03
  burning-pain: 0.07
  buttock-pain: 0.17
  calf-pain: 0.66
  carotid-bruit: 0.17
  claudication: 0.72
  cool-extremities: 0.17
  cool-foot: 0.42
  course-days: 0.07
  course-hours: 0.01
  course-months: 0.72
  course-weeks: 0.2
  delayed-capillary-refill: 0.17
  dependent-rubor: 0.17
  digital-gangrene: 0.06
  diminished-leg-pulses: 0.88
  distal-paresthesia: 0.17
  dry-skin: 0.1
  elevated-blood-pressure: 0.42
  episodic-course: 0.3
  erectile-dysfunction: 0.17
  exercise-intolerance: 0.35
  exertional-symptoms: 0.66
  femoral-bruit: 0.17
  foot-pain: 0.17
  foot-ulcer: 0.17
  gait-disturbance: 0.12
  gradual-onset: 0.42
  high-cholesterol: 0.42
  high-hba1c: 0.17
  hip-pain: 0.08
  hyperglycemia: 0.17
  ischemic-rest-pain: 0.17
  lasting-minutes: 0.3
  leg-artery-stenosis: 0.88
  leg-heaviness: 0.2
  leg-numbness: 0.12
  leg-pain: 0.85
  leg-trophic-changes: 0.45
  leg-weakness: 0.17
  limb-artery-occlusion: 0.12
  low-ankle-brachial-index: 0.88
  mottled-skin: 0.03
  muscle-atrophy: 0.03
  muscle-cramps: 0.38
  night-pain: 0.03
  pain-waking-at-night: 0.1
  painful-skin-ulcer: 0.12
  pallor: 0.17
  paresthesia: 0.17
  poor-wound-healing: 0.25
  posterior-thigh-pain: 0.1
  progressive-course: 0.3
  relief-with-rest: 0.66
  sensory-loss: 0.03
  skin-necrosis: 0.03
  skin-ulcer: 0.22
  symptoms-resolved: 0.17
  thick-discolored-nails: 0.15
  thin-skin: 0.17
  worse-with-use: 0.4
