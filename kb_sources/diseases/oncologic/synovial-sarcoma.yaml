# yaml-language-server: $schema=../../schema/disease.json
name: Synovial sarcoma
synonyms: [synovial cell sarcoma, monophasic synovial sarcoma, biphasic synovial sarcoma, malignant synovioma]
mondo: MONDO:0010434
icd10cm: [C49]
expected: 0.000006
ages: {"<15": 0.6, 15-44: 1.7, 45-64: 0.7, 65+: 0.35}
sexes: {male: 1.15, female: 1}
urgency: urgent
course: chronic
findings:
  biphasic-tumor: 0.32
  bone-destruction: 0.14
  calcified-mass: 0.28
  cd56-positive: 0.45
  cd99-positive: 0.62
  chest-pain: 0.09
  circumscribed-mass: 0.52
  ck7-positive: 0.45
  course-days: 0.03
  course-months: 0.8
  course-weeks: 0.17
  cytokeratin-positive: 0.62
  deep-soft-tissue-mass: 0.8
  dysphagia: 0.04
  dyspnea: 0.09
  ema-positive: 0.78
  fascicular-pattern: 0.65
  fdg-avid-lesion: 0.75
  fluid-fluid-levels: 0.13
  foot-pain: 0.1
  foot-swelling: 0.12
  hard-fixed-mass: 0.3
  heterogeneous-mass: 0.75
  high-mitotic-activity: 0.55
  hip-pain: 0.07
  knee-pain: 0.2
  knee-swelling: 0.12
  leg-pain: 0.3
  limb-swelling: 0.42
  local-invasion: 0.25
  local-tenderness: 0.38
  lung-mass: 0.09
  lung-metastases: 0.14
  neck-mass: 0.07
  painful-mass: 0.48
  painless-mass: 0.35
  paresthesia: 0.1
  periarticular-mass: 0.52
  pleural-effusion: 0.06
  popliteal-mass: 0.07
  rapidly-growing-mass: 0.22
  reduced-joint-motion: 0.16
  renal-mass: 0.03
  slow-growing-mass: 0.55
  small-round-blue-cells: 0.15
  solid-cystic-mass: 0.32
  spindle-cells: 0.93
  ss18-rearrangement: 0.93
  staghorn-vessels: 0.35
  tle1-positive: 0.9
  tumor-necrosis: 0.35
  vimentin-positive: 0.75
  weight-loss: 0.09
