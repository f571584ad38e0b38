# yaml-language-server: $schema=../../schema/disease.json
name: Neuroblastoma
synonyms: [adrenal neuroblastoma, ganglioneuroblastoma, sympathicoblastoma]
mondo: MONDO:0005072
icd10cm: [C74.1, C74.9]
expected: 0.000012
ages: {"<15": 15, 15-44: 0.06, 45-64: 0.01, 65+: 0.004}
usual_ages: {from: 0.1, to: 7}
sexes: {male: 1.15, female: 1}
urgency: urgent
course: chronic
causes:
  bone-metastases: 0.4
  horner-syndrome: 0.04
findings:
  abdominal-distension: 0.42
  abdominal-mass: 0.62
  abdominal-pain: 0.35
  adrenal-mass: 0.5
  anemia: 0.52
  anorexia: 0.32
  ataxia: 0.05
  black-eye: 0.1
  blueberry-muffin-rash: 0.03
  bone-metastases: 0.42
  bone-pain: 0.32
  bone-scan-uptake: 0.4
  bruising: 0.14
  calcified-mass: 0.72
  cd56-positive: 0.8
  constipation: 0.13
  cough: 0.08
  course-days: 0.2
  course-hours: 0.03
  course-months: 0.27
  course-weeks: 0.5
  elevated-blood-pressure: 0.2
  failure-to-thrive: 0.17
  fatigue: 0.3
  fdg-avid-lesion: 0.3
  fever: 0.35
  flank-mass: 0.35
  fussiness: 0.3
  gait-disturbance: 0.18
  ganglion-cells-in-tumor: 0.25
  hard-fixed-mass: 0.35
  hepatomegaly: 0.18
  heterogeneous-mass: 0.68
  high-crp: 0.35
  high-ferritin: 0.42
  high-ldh: 0.62
  high-metanephrines: 0.8
  high-mitotic-activity: 0.45
  high-nse: 0.8
  high-urine-hva: 0.85
  horner-syndrome: 0.05
  hydronephrosis: 0.08
  infiltrative-mass: 0.2
  leg-pain: 0.22
  leg-weakness: 0.07
  liver-metastases: 0.14
  local-invasion: 0.48
  lymphadenopathy: 0.2
  marrow-infiltration: 0.45
  mibg-uptake: 0.88
  mycn-amplification: 0.22
  myoclonus: 0.04
  neck-mass: 0.05
  neuroendocrine-markers: 0.88
  nuclear-pleomorphism: 0.2
  opsoclonus: 0.04
  pallor: 0.35
  periorbital-edema: 0.11
  posterior-mediastinal-mass: 0.17
  proptosis: 0.1
  respiratory-distress: 0.07
  restricted-diffusion: 0.08
  retroperitoneal-mass: 0.55
  rosettes: 0.62
  small-round-blue-cells: 0.9
  spinal-epidural-mass: 0.1
  subcutaneous-nodules: 0.05
  sweating: 0.08
  tachycardia: 0.22
  thrombocytopenia: 0.12
  tumor-necrosis: 0.4
  unable-to-bear-weight: 0.1
  urinary-retention: 0.04
  vomiting: 0.15
  watery-diarrhea: 0.04
  weight-loss: 0.3
  chronic-diarrhea: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  pathologic-fracture: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
