# yaml-language-server: $schema=../../schema/disease.json
name: Rhabdomyosarcoma
synonyms: [embryonal rhabdomyosarcoma, alveolar rhabdomyosarcoma, sarcoma botryoides, RMS, pleomorphic rhabdomyosarcoma]
mondo: MONDO:0005212
icd10cm: [C49]
prior: 0.000008
ages: {"<15": 4.5, 15-44: 0.6, 45-64: 0.15, 65+: 0.12}
sexes: {male: 1.4, female: 1}
urgency: urgent
course: chronic
risks:
  known-neurocutaneous-syndrome: 8
findings:
  abdominal-mass: 0.18
  abdominal-pain: 0.17
  abnormal-vaginal-bleeding: 0.08
  bladder-mass: 0.09
  bone-destruction: 0.22
  course-days: 0.14
  course-hours: 0.02
  course-months: 0.3
  course-weeks: 0.54
  cranial-nerve-palsy: 0.1
  deep-soft-tissue-mass: 0.48
  desmin-positive: 0.94
  epistaxis: 0.07
  facial-swelling: 0.18
  fdg-avid-lesion: 0.85
  foxo1-rearrangement: 0.24
  hard-fixed-mass: 0.35
  hematuria: 0.07
  heterogeneous-mass: 0.65
  high-ldh: 0.35
  high-mitotic-activity: 0.72
  limb-swelling: 0.15
  local-invasion: 0.45
  lung-metastases: 0.13
  lymphadenopathy: 0.24
  marrow-infiltration: 0.08
  myogenin-positive: 0.93
  myxoma-histology: 0.27
  nasal-mass: 0.11
  neck-mass: 0.12
  orbital-mass: 0.13
  painless-mass: 0.52
  proptosis: 0.14
  rapidly-growing-mass: 0.65
  rhabdomyoblasts: 0.75
  scrotal-swelling: 0.12
  small-round-blue-cells: 0.72
  spindle-cells: 0.42
  unilateral-nasal-obstruction: 0.1
  urinary-retention: 0.08
  vaginal-mass: 0.08
  vimentin-positive: 0.62
  weight-loss: 0.16
