# yaml-language-server: $schema=../../schema/disease.json
name: Peripheral arterial disease
synonyms:
  - aortoiliac occlusive disease
  - arteriosclerosis obliterans
  - critical limb ischemia
  - Leriche syndrome
  - PAD
  - peripheral artery disease
  - peripheral vascular disease
mondo: MONDO:0005386
icd10cm: [I70.2, I73.9]
icd9cm: ["440.2", "440.4", "443.9"]
urgency: routine
course: chronic
causes:
  cellulitis: 0.04
  osteomyelitis: 0.02
risks:
  heavy-smoking: 3.6
  known-coronary-disease: 2.5
  known-diabetes: 2.2
  known-hyperlipidemia: 1.5
  known-hypertension: 1.5
  known-kidney-disease: 2.2
  known-peripheral-arterial-disease: 15
  prior-stroke: 2
  smoking: 2.4
findings:
  abdominal-bruit: 0.025
  arterial-ulcer: 0.2
  blue-toes: 0.025
  brittle-nails: 0.025
  buttock-pain: 0.2
  calf-pain: 0.8
  carotid-bruit: 0.2
  claudication: 0.8
  cool-extremities: 0.2
  cool-foot: 0.5
  course-days: 0.025
  course-hours: 0.025
  course-months: 0.8
  course-weeks: 0.2
  delayed-capillary-refill: 0.2
  dependent-rubor: 0.2
  digital-gangrene: 0.025
  diminished-leg-pulses: 0.985
  distal-paresthesia: 0.2
  dry-skin: 0.025
  elevated-blood-pressure: 0.5
  episodic-course: 0.2
  erectile-dysfunction: 0.2
  exercise-intolerance: 0.2
  exertional-symptoms: 0.8
  femoral-bruit: 0.2
  foot-pain: 0.2
  foot-ulcer: 0.2
  gradual-onset: 0.5
  hair-loss: 0.5
  high-cholesterol: 0.5
  high-hba1c: 0.2
  hip-pain: 0.025
  hyperglycemia: 0.2
  ischemic-rest-pain: 0.2
  lasting-minutes: 0.2
  leg-artery-stenosis: 0.985
  leg-pain: 0.8
  leg-trophic-changes: 0.5
  leg-weakness: 0.2
  low-ankle-brachial-index: 0.985
  mottled-skin: 0.025
  muscle-atrophy: 0.025
  muscle-cramps: 0.2
  myalgia: 0.2
  night-pain: 0.025
  pain-waking-at-night: 0.025
  pallor: 0.2
  paresthesia: 0.2
  poor-wound-healing: 0.2
  relief-with-rest: 0.8
  sensory-loss: 0.025
  skin-necrosis: 0.025
  skin-ulcer: 0.025
  symptoms-resolved: 0.2
  thin-skin: 0.2
  worse-with-use: 0.2
