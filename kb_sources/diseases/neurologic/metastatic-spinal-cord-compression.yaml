# yaml-language-server: $schema=../../schema/disease.json
name: Metastatic spinal cord compression
synonyms:
  - malignant spinal cord compression
  - epidural spinal cord compression
  - MSCC
  - neoplastic cord compression
  - spinal epidural metastasis
icd10cm: [G95.2]
expected: 0.0001
ages: {"<15": 0.05, 15-44: 0.25, 45-64: 1.8, 65+: 3}
usual_ages: {from: 39, to: 83}
sexes: {male: 1.4, female: 1}
urgency: emergency
course: acute
risks:
  known-breast-cancer: 20
  known-cancer: 12
  known-lung-cancer: 35
  known-metastatic-cancer: 70
  known-myeloma: 45
  known-prostate-cancer: 28
  smoking: 1.4
findings:
  anemia: 0.4
  anorexia: 0.2
  arm-weakness: 0.12
  ataxia: 0.2
  babinski-sign: 0.45
  back-pain: 0.92
  band-like-trunk-sensation: 0.28
  bone-destruction: 0.5
  bone-metastases: 0.8
  bone-pain: 0.4
  bone-scan-uptake: 0.7
  cauda-compression-on-imaging: 0.15
  constipation: 0.28
  cord-compression-on-imaging: 0.94
  course-days: 0.38
  course-hours: 0.12
  course-months: 0.15
  course-weeks: 0.35
  distal-paresthesia: 0.42
  distended-bladder: 0.25
  fatigue: 0.32
  fecal-incontinence: 0.12
  gait-disturbance: 0.65
  high-alkaline-phosphatase: 0.42
  high-esr: 0.45
  high-psa: 0.22
  hypercalcemia: 0.12
  hyperreflexia: 0.52
  hyporeflexia: 0.17
  inducible-clonus: 0.17
  leg-heaviness: 0.25
  leg-numbness: 0.42
  leg-pain: 0.25
  leg-weakness: 0.78
  liver-metastases: 0.15
  low-back-pain: 0.35
  lung-mass: 0.22
  lung-metastases: 0.17
  lytic-bone-lesions: 0.45
  metastatic-carcinoma-histology: 0.4
  monoclonal-protein: 0.08
  neck-pain: 0.12
  night-pain: 0.52
  pain-with-cough-or-sitting: 0.22
  pain-worse-supine: 0.28
  pathologic-fracture: 0.3
  progressive-course: 0.52
  prostate-nodule: 0.12
  radicular-pain: 0.45
  rapid-progression: 0.3
  recurrent-falls: 0.15
  reduced-anal-tone: 0.16
  rib-pain: 0.14
  saddle-numbness: 0.12
  sclerotic-bone-lesions: 0.2
  sensory-level: 0.55
  severe-pain: 0.38
  spasticity: 0.2
  sphincter-dysfunction: 0.3
  spinal-cord-lesion: 0.32
  spinal-epidural-mass: 0.85
  spinal-tenderness: 0.6
  symmetric-limb-weakness: 0.48
  unable-to-walk: 0.42
  upper-back-pain: 0.55
  urinary-hesitancy: 0.2
  urinary-incontinence: 0.22
  urinary-retention: 0.4
  vertebral-compression-fracture: 0.42
  vibration-position-loss: 0.35
  weight-loss: 0.38
