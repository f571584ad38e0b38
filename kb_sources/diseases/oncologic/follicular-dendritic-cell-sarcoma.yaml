# yaml-language-server: $schema=../../schema/disease.json
name: Follicular dendritic cell sarcoma
synonyms: [FDCS, follicular dendritic cell tumor, inflammatory pseudotumor-like follicular dendritic cell sarcoma]
mondo: MONDO:0005764
icd10cm: [C96.4]
expected: 0.0000005
ages: {"<15": 0.1, 15-44: 1.2, 45-64: 1.4, 65+: 0.9}
usual_ages: {from: 23, to: 76}
urgency: urgent
course: chronic
findings:
  abdominal-mass: 0.25
  abdominal-pain: 0.25
  asymmetric-tonsil: 0.15
  castleman-histology: 0.1
  cd68-positive: 0.25
  cervical-lymphadenopathy: 0.35
  chronic-inflammatory-infiltrate: 0.65
  circumscribed-mass: 0.55
  course-days: 0.02
  course-months: 0.75
  course-weeks: 0.23
  dendritic-markers: 0.95
  distant-metastases: 0.12
  eber-positive: 0.25
  ema-positive: 0.35
  fatigue: 0.15
  fdg-avid-lesion: 0.55
  fever: 0.15
  heterogeneous-mass: 0.35
  high-mitotic-activity: 0.15
  infiltrative-mass: 0.2
  liver-mass: 0.15
  local-invasion: 0.2
  mediastinal-mass: 0.1
  nuclear-pleomorphism: 0.15
  painless-mass: 0.55
  restricted-diffusion: 0.12
  sarcoma-histology: 0.4
  slow-growing-mass: 0.55
  spindle-cells: 0.85
  splenic-lesions: 0.15
  storiform-pattern: 0.65
  tumor-necrosis: 0.35
  vimentin-positive: 0.65
  weight-loss: 0.15
