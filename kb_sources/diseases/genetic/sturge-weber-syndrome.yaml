# yaml-language-server: $schema=../../schema/disease.json
name: Sturge-Weber syndrome
synonyms: [encephalotrigeminal angiomatosis, Sturge-Weber-Krabbe syndrome, leptomeningeal angiomatosis]
mondo: MONDO:0008501
icd10cm: []
prior: 0.000003
ages: {"<15": 5, 15-44: 0.8, 45-64: 0.2, 65+: 0.05}
urgency: urgent
course: chronic
risks:
  known-epilepsy: 12
  known-glaucoma: 5
findings:
  port-wine-stain: 0.9
  gyriform-calcification: 0.85
  seizure: 0.8
  onset-at-birth: 0.78
  meningeal-enhancement: 0.72
  course-months: 0.67
  focal-seizure: 0.62
  cerebral-atrophy: 0.62
  epileptiform-eeg: 0.52
  eeg-slowing: 0.45
  hemiparesis: 0.42
  developmental-delay: 0.42
  high-eye-pressure: 0.42
  headache: 0.35
  intellectual-disability: 0.35
  learning-difficulty: 0.35
  choroidal-thickening: 0.3
  homonymous-hemianopia: 0.25
  optic-disc-cupping: 0.25
  vision-loss: 0.22
  transient-deficit: 0.2
  course-hours: 0.18
  buphthalmos: 0.17
  gingival-hyperplasia: 0.17
  early-hand-preference: 0.17
  course-days: 0.1
  course-weeks: 0.05
