# yaml-language-server: $schema=../../schema/disease.json
name: Solitary fibrous tumor
synonyms: [hemangiopericytoma, solitary fibrous tumor of the pleura, localized fibrous tumor, SFT, Doege-Potter syndrome]
mondo: MONDO:0016238
icd10cm: [D48.19]
expected: 0.000005
ages: {"<15": 0.02, 15-44: 0.6, 45-64: 1.7, 65+: 1.9}
usual_ages: {from: 29, to: 79}
urgency: routine
course: chronic
causes:
  hypertrophic-osteoarthropathy: 0.04
findings:
  abdominal-mass: 0.16
  abdominal-pain: 0.14
  atelectasis: 0.12
  bcl2-positive: 0.6
  bland-cytology: 0.55
  calcified-mass: 0.12
  cd34-positive: 0.88
  cd99-positive: 0.65
  chest-pain: 0.15
  chest-wall-mass: 0.025
  circumscribed-mass: 0.85
  clubbing: 0.05
  cough: 0.17
  course-days: 0.03
  course-hours: 0.01
  course-months: 0.8
  course-weeks: 0.14
  decreased-breath-sounds: 0.14
  deep-pelvic-tumor: 0.11
  deep-soft-tissue-mass: 0.27
  dense-collagen-stroma: 0.5
  dural-based-mass: 0.14
  dyspnea: 0.2
  fascicular-pattern: 0.35
  fdg-avid-lesion: 0.15
  headache: 0.12
  heterogeneous-mass: 0.58
  high-mitotic-activity: 0.2
  hypervascular-mass: 0.62
  hypoglycemia: 0.06
  incidental-presentation: 0.35
  liver-mass: 0.015
  low-c-peptide: 0.05
  lung-mass: 0.25
  mediastinal-mass: 0.06
  mobile-mass: 0.22
  myxoid-stroma: 0.2
  myxoma-histology: 0.05
  nasal-mass: 0.03
  neck-mass: 0.05
  oral-mass: 0.04
  orbital-mass: 0.06
  painless-mass: 0.45
  pleural-effusion: 0.08
  pleural-thickening: 0.28
  proptosis: 0.06
  relief-with-sugar: 0.04
  renal-mass: 0.03
  retroperitoneal-mass: 0.12
  sarcoma-histology: 0.08
  seizure: 0.03
  slow-growing-mass: 0.48
  small-bowel-mass: 0.015
  solid-cystic-mass: 0.12
  spindle-cells: 0.94
  staghorn-vessels: 0.82
  stat6-positive: 0.95
  storiform-pattern: 0.25
  subcutaneous-nodules: 0.07
  tumor-necrosis: 0.17
  urinary-frequency: 0.06
  vimentin-positive: 0.68
  weight-loss: 0.09
  fatigue: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
