# yaml-language-server: $schema=../../schema/disease.json
name: Schwannoma
synonyms: [neurilemmoma, neurinoma, peripheral nerve schwannoma, spinal schwannoma, ancient schwannoma, benign nerve sheath tumor]
mondo: MONDO:0002546
icd10cm: [D36.1]
prior: 0.00003
ages: {"<15": 0.08, 15-44: 1, 45-64: 1.6, 65+: 1.2}
urgency: routine
course: chronic
risks:
  known-neurocutaneous-syndrome: 20
findings:
  antoni-pattern: 0.88
  back-pain: 0.17
  bland-cytology: 0.65
  circumscribed-mass: 0.88
  cord-compression-on-imaging: 0.09
  course-days: 0.02
  course-months: 0.86
  course-weeks: 0.1
  deep-soft-tissue-mass: 0.38
  fascicular-pattern: 0.42
  heterogeneous-mass: 0.45
  incidental-presentation: 0.22
  intradural-mass: 0.17
  local-tenderness: 0.22
  mobile-mass: 0.42
  muscle-weakness: 0.14
  neck-mass: 0.2
  nerve-sheath-mass: 0.65
  oral-mass: 0.06
  painful-mass: 0.24
  painless-mass: 0.52
  paresthesia: 0.32
  posterior-mediastinal-mass: 0.09
  radicular-pain: 0.27
  retroperitoneal-mass: 0.09
  s100-positive: 0.95
  slow-growing-mass: 0.65
  solid-cystic-mass: 0.27
  spindle-cells: 0.92
  submucosal-gut-mass: 0.05
  vimentin-positive: 0.52
  wavy-spindle-cells: 0.48
