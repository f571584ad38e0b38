# yaml-language-server: $schema=../../schema/disease.json
name: Bone metastases
synonyms: [metastatic bone disease, skeletal metastases, secondary bone cancer, bone mets, spinal metastases, osseous metastasis]
icd10cm: [C79.5]
expected: 0.0006
ages: {"<15": 0.01, 15-44: 0.15, 45-64: 1.3, 65+: 3.5}
usual_ages: {from: 42, to: 85}
urgency: urgent
course: chronic
causes:
  hypercalcemia-of-malignancy: 0.15
  metastatic-spinal-cord-compression: 0.1
  vertebral-compression-fracture: 0.18
risks:
  chemotherapy: 4
  known-breast-cancer: 20
  known-prostate-cancer: 20
  known-lung-cancer: 25
  known-kidney-or-bladder-cancer: 10
  known-metastatic-cancer: 25
  smoking: 1.5
findings:
  adenocarcinoma-histology: 0.55
  anemia: 0.5
  anorexia: 0.32
  arm-pain: 0.1
  back-pain: 0.62
  bone-destruction: 0.42
  bone-marrow-edema: 0.3
  bone-metastases: 0.92
  bone-pain: 0.8
  bone-scan-uptake: 0.88
  bone-tenderness: 0.45
  bony-mass: 0.1
  constipation: 0.18
  cord-compression-on-imaging: 0.1
  course-days: 0.1
  course-hours: 0.04
  course-months: 0.48
  course-weeks: 0.38
  cytokeratin-positive: 0.72
  fatigue: 0.52
  fdg-avid-lesion: 0.75
  gait-disturbance: 0.2
  generalized-weakness: 0.25
  high-alkaline-phosphatase: 0.6
  high-cea: 0.25
  high-crp: 0.45
  high-esr: 0.48
  high-ldh: 0.35
  high-psa: 0.22
  hip-pain: 0.24
  hypercalcemia: 0.18
  hypoalbuminemia: 0.3
  known-cancer: 0.76
  leg-pain: 0.22
  leg-weakness: 0.12
  leukoerythroblastosis: 0.06
  liver-metastases: 0.22
  low-back-pain: 0.4
  lung-mass: 0.18
  lung-metastases: 0.22
  lymphadenopathy: 0.22
  lytic-bone-lesions: 0.62
  malaise: 0.18
  marrow-infiltration: 0.15
  metastatic-carcinoma-histology: 0.82
  nausea: 0.12
  neck-pain: 0.08
  night-pain: 0.5
  numb-chin: 0.02
  pathologic-fracture: 0.22
  progressive-course: 0.58
  radicular-pain: 0.18
  rib-pain: 0.18
  sclerotic-bone-lesions: 0.4
  severe-pain: 0.35
  shoulder-pain: 0.11
  spinal-epidural-mass: 0.13
  spinal-tenderness: 0.4
  thrombocytopenia: 0.1
  unable-to-bear-weight: 0.14
  upper-back-pain: 0.2
  vertebral-compression-fracture: 0.25
  weight-loss: 0.45
