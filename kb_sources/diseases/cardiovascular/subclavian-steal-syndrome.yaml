# yaml-language-server: $schema=../../schema/disease.json
name: Subclavian steal syndrome
synonyms:
  - subclavian steal
  - subclavian artery stenosis
  - coronary subclavian steal
mondo: MONDO:0006983
icd10cm: [G45.8]
expected: 0.00002
ages: {"<15": 0.01, 15-44: 0.2, 45-64: 1.4, 65+: 3}
usual_ages: {from: 46, to: 83}
sexes: {male: 1.3, female: 1}
urgency: routine
course: chronic
risks:
  known-coronary-disease: 3
  known-diabetes: 1.6
  known-hyperlipidemia: 2
  known-hypertension: 1.8
  known-peripheral-arterial-disease: 8
  known-vasculitis: 8
  prior-cardiac-surgery: 3
  smoking: 3
findings:
  absent-arm-pulse: 0.72
  arm-claudication: 0.52
  arm-pain: 0.4
  arm-weakness: 0.22
  asymmetric-pulses-or-pressure: 0.88
  ataxia: 0.15
  blurred-vision: 0.2
  carotid-bruit: 0.22
  carotid-stenosis: 0.3
  cool-extremities: 0.24
  course-days: 0.12
  course-hours: 0.06
  course-months: 0.6
  course-weeks: 0.22
  diplopia: 0.12
  dizziness: 0.65
  drop-attacks: 0.1
  dysarthria: 0.07
  elevated-blood-pressure: 0.45
  episodic-course: 0.62
  exertional-chest-pain: 0.09
  exertional-symptoms: 0.52
  finger-pain: 0.07
  gait-disturbance: 0.14
  hand-numbness: 0.32
  headache: 0.13
  high-cholesterol: 0.4
  incidental-presentation: 0.22
  lasting-minutes: 0.35
  nausea: 0.1
  posterior-circulation-infarct: 0.05
  presyncope: 0.3
  relief-with-rest: 0.32
  subclavian-bruit: 0.48
  subclavian-stenosis: 0.95
  symptoms-resolved: 0.3
  syncope: 0.22
  tinnitus: 0.1
  transient-deficit: 0.18
  vertebral-flow-reversal: 0.9
  vertigo: 0.38
