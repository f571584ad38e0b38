# yaml-language-server: $schema=../../schema/disease.json
name: Chondrosarcoma
synonyms: [conventional chondrosarcoma, dedifferentiated chondrosarcoma, mesenchymal chondrosarcoma, malignant cartilage tumor]
mondo: MONDO:0008977
icd10cm: [C40, C41]
expected: 0.00001
ages: {"<15": 0.05, 15-44: 0.6, 45-64: 1.6, 65+: 1.8}
usual_ages: {from: 23, to: 79}
sexes: {male: 1.3, female: 1}
urgency: urgent
course: chronic
broader: bone-sarcoma
findings:
  back-pain: 0.1
  bone-destruction: 0.62
  bone-pain: 0.72
  bone-scan-uptake: 0.8
  bony-mass: 0.58
  calcified-mass: 0.62
  cartilaginous-tumor-histology: 0.94
  chest-pain: 0.09
  chest-wall-mass: 0.15
  chondroid-matrix: 0.78
  course-days: 0.02
  course-hours: 0.01
  course-months: 0.87
  course-weeks: 0.1
  deep-soft-tissue-mass: 0.45
  expansile-bone-lesion: 0.42
  fdg-avid-lesion: 0.6
  gait-disturbance: 0.16
  hard-fixed-mass: 0.42
  heterogeneous-mass: 0.48
  high-mitotic-activity: 0.2
  hip-pain: 0.27
  hoarseness: 0.03
  idh-mutation: 0.45
  infiltrative-mass: 0.2
  jaw-swelling: 0.04
  knee-pain: 0.1
  laryngeal-mass: 0.03
  leg-pain: 0.22
  limb-swelling: 0.35
  local-invasion: 0.35
  local-tenderness: 0.32
  lung-metastases: 0.08
  lytic-bone-lesions: 0.7
  mediastinal-mass: 0.015
  myxoid-stroma: 0.35
  myxoma-histology: 0.09
  nasal-mass: 0.04
  night-pain: 0.38
  nuclear-pleomorphism: 0.42
  painful-mass: 0.32
  painless-mass: 0.25
  pathologic-fracture: 0.09
  periosteal-reaction: 0.17
  progressive-course: 0.45
  radicular-pain: 0.08
  reduced-joint-motion: 0.2
  rib-pain: 0.08
  s100-positive: 0.78
  sacral-mass: 0.025
  sarcoma-histology: 0.2
  shoulder-pain: 0.14
  skull-base-mass: 0.07
  slow-growing-mass: 0.55
  spindle-cells: 0.15
  tumor-necrosis: 0.2
  unilateral-leg-swelling: 0.1
  vimentin-positive: 0.5
