# yaml-language-server: $schema=../../schema/disease.json
name: Osteosarcoma
synonyms: [osteogenic sarcoma, conventional osteosarcoma, osteoblastic osteosarcoma, parosteal osteosarcoma, telangiectatic osteosarcoma]
mondo: MONDO:0009807
icd10cm: [C40, C41]
expected: 0.000014
ages: {"<15": 2, 15-44: 1.3, 45-64: 0.25, 65+: 0.45}
usual_ages: {from: 9, to: 62}
sexes: {male: 1.4, female: 1}
urgency: urgent
course: chronic
broader: bone-sarcoma
risks:
  radiation-therapy: 5
  tall-stature: 1.6
findings:
  anemia: 0.17
  arm-pain: 0.1
  bone-destruction: 0.8
  bone-marrow-edema: 0.5
  bone-metastases: 0.06
  bone-pain: 0.87
  bone-scan-uptake: 0.92
  bone-tenderness: 0.45
  bony-mass: 0.65
  calcified-mass: 0.45
  cartilaginous-tumor-histology: 0.22
  chest-wall-mass: 0.015
  course-days: 0.05
  course-hours: 0.02
  course-months: 0.53
  course-weeks: 0.4
  deep-soft-tissue-mass: 0.7
  fatigue: 0.15
  fdg-avid-lesion: 0.85
  fluid-fluid-levels: 0.08
  gait-disturbance: 0.35
  hard-fixed-mass: 0.45
  heterogeneous-mass: 0.55
  high-alkaline-phosphatase: 0.52
  high-esr: 0.3
  high-ldh: 0.35
  high-mitotic-activity: 0.68
  hip-pain: 0.1
  infiltrative-mass: 0.2
  jaw-swelling: 0.07
  joint-effusion: 0.12
  knee-pain: 0.52
  knee-swelling: 0.32
  leg-pain: 0.58
  limb-swelling: 0.62
  local-invasion: 0.45
  local-tenderness: 0.62
  loose-teeth: 0.03
  lung-metastases: 0.17
  lytic-bone-lesions: 0.58
  malignant-osteoid: 0.94
  nasal-mass: 0.01
  night-pain: 0.45
  nuclear-pleomorphism: 0.8
  onion-skin-periosteum: 0.12
  osteoclast-like-giant-cells: 0.2
  painful-mass: 0.52
  painless-mass: 0.06
  pathologic-fracture: 0.1
  periosteal-reaction: 0.75
  progressive-course: 0.5
  rapidly-growing-mass: 0.35
  reduced-joint-motion: 0.38
  sacral-mass: 0.01
  sarcoma-histology: 0.65
  sclerotic-bone-lesions: 0.58
  shoulder-pain: 0.1
  skin-warmth: 0.22
  soft-tissue-ossification: 0.25
  spindle-cells: 0.55
  sunburst-periosteum: 0.6
  tumor-necrosis: 0.45
  unable-to-bear-weight: 0.17
  unilateral-leg-swelling: 0.1
  vimentin-positive: 0.55
  weight-loss: 0.12
  worse-with-use: 0.35
