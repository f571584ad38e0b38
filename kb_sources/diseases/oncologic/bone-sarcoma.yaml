# yaml-language-server: $schema=../../schema/disease.json
# Its numbers are for patients of none of its subtypes, or whose subtype is not yet known.
name: Bone sarcoma
synonyms: [bone cancer, primary bone cancer, primary malignant bone tumor]
mondo: MONDO:0021054
icd10cm: [C41.9]
expected: 0.0000013
ages: {"<15": 1.5, 15-44: 1.1, 45-64: 0.63, 65+: 0.76}
usual_ages: {from: 5, to: 79}
sexes: {male: 1.2, female: 0.84}
urgency: urgent
course: chronic
risks:
  radiation-therapy: 1.9
findings:
  anemia: 0.14
  arm-pain: 0.073
  back-pain: 0.081
  bone-destruction: 0.71
  bone-marrow-edema: 0.34
  bone-metastases: 0.05
  bone-pain: 0.8
  bone-scan-uptake: 0.84
  bone-tenderness: 0.4
  bony-mass: 0.55
  calcified-mass: 0.25
  cartilaginous-tumor-histology: 0.15
  cd99-positive: 0.12
  chest-wall-mass: 0.084
  chondroid-matrix: 0.12
  course-days: 0.04
  course-months: 0.66
  course-weeks: 0.28
  deep-soft-tissue-mass: 0.61
  ewsr1-rearrangement: 0.05
  expansile-bone-lesion: 0.13
  fatigue: 0.13
  fdg-avid-lesion: 0.77
  fever: 0.06
  gait-disturbance: 0.25
  hard-fixed-mass: 0.32
  heterogeneous-mass: 0.53
  high-alkaline-phosphatase: 0.27
  high-crp: 0.11
  high-esr: 0.24
  high-ldh: 0.26
  high-mitotic-activity: 0.48
  hip-pain: 0.18
  idh-mutation: 0.04
  infiltrative-mass: 0.2
  jaw-swelling: 0.04
  knee-pain: 0.28
  knee-swelling: 0.13
  leg-pain: 0.41
  limb-swelling: 0.48
  local-invasion: 0.4
  local-tenderness: 0.5
  lung-metastases: 0.14
  lytic-bone-lesions: 0.65
  malignant-osteoid: 0.15
  myxoid-stroma: 0.11
  night-pain: 0.41
  nuclear-pleomorphism: 0.51
  onion-skin-periosteum: 0.1
  osteoclast-like-giant-cells: 0.081
  painful-mass: 0.44
  painless-mass: 0.16
  pathologic-fracture: 0.14
  periosteal-reaction: 0.52
  progressive-course: 0.35
  rapidly-growing-mass: 0.24
  reduced-joint-motion: 0.28
  rib-pain: 0.04
  s100-positive: 0.1
  sacral-mass: 0.03
  sarcoma-histology: 0.75
  sclerotic-bone-lesions: 0.3
  shoulder-pain: 0.085
  skin-warmth: 0.14
  skull-base-mass: 0.015
  slow-growing-mass: 0.18
  small-round-blue-cells: 0.12
  spindle-cells: 0.5
  storiform-pattern: 0.12
  sunburst-periosteum: 0.15
  tumor-necrosis: 0.36
  unable-to-bear-weight: 0.069
  unilateral-leg-swelling: 0.1
  vimentin-positive: 0.54
  weight-loss: 0.11
  worse-with-use: 0.14
