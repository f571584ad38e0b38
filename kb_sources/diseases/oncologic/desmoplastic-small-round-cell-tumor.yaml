# yaml-language-server: $schema=../../schema/disease.json
name: Desmoplastic small round cell tumor
synonyms: [DSRCT, intra-abdominal desmoplastic small round cell tumor, desmoplastic small cell tumor]
mondo: MONDO:0019373
icd10cm: [C48.2]
expected: 0.0000005
ages: {"<15": 1, 15-44: 2, 45-64: 0.1, 65+: 0.02}
usual_ages: {from: 10, to: 42}
sexes: {male: 4, female: 1}
urgency: urgent
course: chronic
findings:
  abdominal-distension: 0.5
  abdominal-lymphadenopathy: 0.5
  abdominal-mass: 0.75
  abdominal-pain: 0.75
  anorexia: 0.2
  ascites: 0.4
  bloating: 0.3
  cd99-positive: 0.2
  circumscribed-mass: 0.25
  constipation: 0.3
  course-days: 0.06
  course-months: 0.54
  course-weeks: 0.4
  cytokeratin-positive: 0.85
  deep-pelvic-tumor: 0.4
  desmin-positive: 0.85
  desmoplastic-stroma: 0.85
  distant-metastases: 0.45
  ema-positive: 0.6
  ewsr1-rearrangement: 0.92
  fatigue: 0.32
  fdg-avid-lesion: 0.25
  heterogeneous-mass: 0.6
  high-ca-125: 0.4
  high-ldh: 0.3
  high-mitotic-activity: 0.6
  hydronephrosis: 0.2
  infiltrative-mass: 0.2
  liver-metastases: 0.3
  local-invasion: 0.2
  malignant-histology: 0.75
  nausea: 0.2
  nuclear-pleomorphism: 0.15
  peritoneal-nodules: 0.75
  restricted-diffusion: 0.12
  sarcoma-histology: 0.4
  small-round-blue-cells: 0.92
  tumor-necrosis: 0.5
  vimentin-positive: 0.75
  vomiting: 0.2
  weight-loss: 0.4
  wt1-positive: 0.85
  hepatomegaly: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  anemia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  cachexia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
