# yaml-language-server: $schema=../../schema/disease.json
name: Undifferentiated pleomorphic sarcoma
synonyms: [malignant fibrous histiocytoma, UPS, pleomorphic undifferentiated sarcoma, MFH, pleomorphic dermal sarcoma]
mondo: MONDO:0002142
icd10cm: [C49]
expected: 0.000012
ages: {"<15": 0.02, 15-44: 0.2, 45-64: 1.3, 65+: 3.4}
usual_ages: {from: 39, to: 86}
sexes: {male: 1.4, female: 1}
urgency: urgent
course: chronic
broader: soft-tissue-sarcoma
risks:
  radiation-therapy: 6
findings:
  abdominal-mass: 0.11
  abdominal-pain: 0.1
  anemia: 0.24
  anorexia: 0.14
  atrial-mass: 0.04
  back-pain: 0.07
  bone-destruction: 0.16
  bone-pain: 0.08
  calcified-mass: 0.1
  cd68-positive: 0.58
  chest-wall-mass: 0.07
  circumscribed-mass: 0.35
  course-days: 0.03
  course-months: 0.65
  course-weeks: 0.32
  deep-soft-tissue-mass: 0.8
  distant-metastases: 0.12
  dyspnea: 0.08
  fascicular-pattern: 0.45
  fatigue: 0.18
  fdg-avid-lesion: 0.88
  fever: 0.09
  foamy-histiocytes: 0.25
  hard-fixed-mass: 0.48
  heterogeneous-mass: 0.82
  high-crp: 0.3
  high-ldh: 0.2
  high-mitotic-activity: 0.88
  hypervascular-mass: 0.15
  infiltrative-mass: 0.4
  leg-pain: 0.2
  leukocytosis: 0.14
  limb-swelling: 0.42
  liver-mass: 0.015
  local-invasion: 0.38
  lung-mass: 0.025
  lung-metastases: 0.16
  lymphadenopathy: 0.08
  lymphovascular-invasion: 0.12
  mediastinal-mass: 0.03
  multinucleated-giant-cells: 0.52
  myxoid-stroma: 0.2
  myxoma-histology: 0.05
  nasal-mass: 0.015
  neck-mass: 0.05
  nuclear-pleomorphism: 0.95
  oral-mass: 0.015
  painful-mass: 0.28
  painless-mass: 0.55
  paresthesia: 0.07
  pathologic-fracture: 0.03
  rapidly-growing-mass: 0.62
  reduced-joint-motion: 0.12
  renal-mass: 0.015
  restricted-diffusion: 0.2
  retroperitoneal-mass: 0.12
  sarcoma-histology: 0.5
  skin-nodule: 0.12
  sma-positive: 0.28
  small-bowel-mass: 0.015
  solid-cystic-mass: 0.25
  spindle-cells: 0.85
  storiform-pattern: 0.62
  subcutaneous-nodules: 0.07
  tumor-necrosis: 0.65
  ulcerated-skin-lesion: 0.11
  unilateral-leg-swelling: 0.1
  vimentin-positive: 0.85
  weight-loss: 0.18
