# yaml-language-server: $schema=../../schema/disease.json
name: Bone metastases
synonyms: [metastatic bone disease, skeletal metastases, secondary bone cancer, bone mets, spinal metastases, osseous metastasis]
icd10cm: [C79.5]
prior: 0.0006
ages: {"<15": 0.01, 15-44: 0.15, 45-64: 1.3, 65+: 3.5}
urgency: urgent
course: chronic
causes:
  hypercalcemia-of-malignancy: 0.15
  metastatic-spinal-cord-compression: 0.1
  vertebral-compression-fracture: 0.18
risks:
  known-breast-cancer: 20
  known-prostate-cancer: 20
  known-lung-cancer: 25
  known-kidney-or-bladder-cancer: 10
  known-metastatic-cancer: 25
  smoking: 1.5
findings:
  anemia: 0.5
  anorexia: 0.32
  back-pain: 0.62
  bone-destruction: 0.42
  bone-metastases: 0.92
  bone-pain: 0.8
  bone-scan-uptake: 0.88
  bone-tenderness: 0.45
  course-days: 0.1
  course-hours: 0.04
  course-months: 0.48
  course-weeks: 0.38
  cytokeratin-positive: 0.72
  fatigue: 0.52
  fdg-avid-lesion: 0.75
  high-alkaline-phosphatase: 0.6
  high-cea: 0.25
  high-esr: 0.48
  high-ldh: 0.35
  high-psa: 0.22
  hip-pain: 0.24
  hypercalcemia: 0.18
  known-cancer: 0.76
  leg-pain: 0.22
  leg-weakness: 0.12
  leukoerythroblastosis: 0.06
  low-back-pain: 0.4
  lung-mass: 0.18
  lytic-bone-lesions: 0.62
  metastatic-carcinoma-histology: 0.82
  night-pain: 0.5
  pathologic-fracture: 0.22
  progressive-course: 0.58
  radicular-pain: 0.18
  rib-pain: 0.18
  sclerotic-bone-lesions: 0.4
  severe-pain: 0.35
  shoulder-pain: 0.11
  spinal-epidural-mass: 0.13
  spinal-tenderness: 0.4
  unable-to-bear-weight: 0.14
  vertebral-compression-fracture: 0.25
  weight-loss: 0.45
