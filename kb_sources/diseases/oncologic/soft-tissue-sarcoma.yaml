# yaml-language-server: $schema=../../schema/disease.json
# Its numbers are a weighted mean of its subtypes', adjusted for patients who are of none of them.
name: Soft tissue sarcoma
synonyms: [sarcoma, soft tissue cancer, spindle cell sarcoma, fibrosarcoma, malignant soft tissue tumor]
mondo: MONDO:0018078
icd10cm: [C49.9]
expected: 0.000006
ages: {"<15": 0.51, 15-44: 0.74, 45-64: 1.1, 65+: 1.7}
usual_ages: {from: 1, to: 86}
urgency: urgent
course: chronic
risks:
  known-neurocutaneous-syndrome: 1.8
  radiation-therapy: 2.2
findings:
  abdominal-distension: 0.091
  abdominal-mass: 0.18
  abdominal-pain: 0.18
  anemia: 0.18
  anorexia: 0.08
  atypical-vascular-channels: 0.079
  back-pain: 0.084
  bone-destruction: 0.1
  calcified-mass: 0.1
  cd34-positive: 0.16
  cd56-positive: 0.1
  cd68-positive: 0.083
  circumscribed-mass: 0.33
  course-months: 0.69
  course-weeks: 0.25
  cytokeratin-positive: 0.076
  deep-soft-tissue-mass: 0.54
  desmin-positive: 0.25
  distant-metastases: 0.13
  ema-positive: 0.1
  endothelial-markers: 0.084
  epithelioid-tumor-cells: 0.088
  fascicular-pattern: 0.32
  fatigue: 0.12
  fatty-mass: 0.13
  fdg-avid-lesion: 0.68
  hard-fixed-mass: 0.16
  heterogeneous-mass: 0.67
  high-ldh: 0.14
  high-mitotic-activity: 0.6
  hypervascular-mass: 0.16
  infiltrative-mass: 0.27
  leg-pain: 0.072
  limb-swelling: 0.25
  lipoblasts: 0.15
  local-invasion: 0.32
  lung-metastases: 0.16
  lymphadenopathy: 0.082
  lymphovascular-invasion: 0.12
  malignant-histology: 0.11
  mature-adipocytes: 0.091
  mdm2-amplification: 0.11
  multinucleated-giant-cells: 0.094
  myogenin-positive: 0.1
  myxoid-stroma: 0.17
  myxoma-histology: 0.14
  nuclear-pleomorphism: 0.62
  p16-positive: 0.15
  painful-mass: 0.26
  painless-mass: 0.47
  rapidly-growing-mass: 0.36
  restricted-diffusion: 0.19
  retroperitoneal-mass: 0.14
  rhabdomyoblasts: 0.086
  s100-positive: 0.14
  sarcoma-histology: 0.48
  slow-growing-mass: 0.29
  sma-positive: 0.22
  small-round-blue-cells: 0.091
  smooth-muscle-tumor-histology: 0.14
  solid-cystic-mass: 0.16
  spindle-cells: 0.69
  ss18-rearrangement: 0.082
  storiform-pattern: 0.095
  subcutaneous-nodules: 0.075
  tle1-positive: 0.079
  tumor-necrosis: 0.44
  unilateral-leg-swelling: 0.079
  vimentin-positive: 0.66
  weight-loss: 0.16
