# yaml-language-server: $schema=../../schema/disease.json
name: POEMS syndrome
synonyms: [Crow-Fukase syndrome, osteosclerotic myeloma, Takatsuki syndrome]
mondo: MONDO:0017364
icd10cm: [D47.Z9]
expected: 0.0000015
ages: {"<15": 0.005, 15-44: 0.6, 45-64: 2, 65+: 1.1}
usual_ages: {from: 33, to: 71}
sexes: {male: 1.7, female: 1}
urgency: routine
course: chronic
causes:
  castleman-disease: 0.15
  hypothyroidism: 0.35
  male-hypogonadism: 0.35
findings:
  abdominal-distension: 0.25
  abnormal-free-light-chains: 0.45
  acrocyanosis: 0.17
  albuminocytologic-dissociation: 0.7
  amenorrhea: 0.2
  anorexia: 0.24
  areflexia: 0.7
  arm-weakness: 0.45
  ascending-weakness: 0.3
  ascites: 0.35
  axonal-neuropathy: 0.5
  bilateral-leg-edema: 0.72
  blurred-vision: 0.14
  burning-pain: 0.4
  castleman-histology: 0.17
  cd138-positive: 0.55
  cerebral-infarct: 0.07
  clonal-b-cells: 0.6
  clubbing: 0.14
  course-months: 0.94
  course-weeks: 0.06
  csf-high-protein: 0.85
  demyelinating-nerve-conduction: 0.85
  diarrhea: 0.14
  distal-paresthesia: 0.85
  distal-weakness: 0.68
  dyspnea: 0.28
  erectile-dysfunction: 0.55
  erythrocytosis: 0.14
  fatigue: 0.5
  foot-drop: 0.35
  gait-disturbance: 0.6
  generalized-weakness: 0.23
  gynecomastia: 0.25
  hepatomegaly: 0.38
  high-creatinine: 0.17
  high-prolactin: 0.25
  high-tsh: 0.45
  high-vegf: 0.9
  hyperglycemia: 0.22
  hyperpigmentation: 0.65
  hypertrichosis: 0.32
  hypoalbuminemia: 0.35
  leg-weakness: 0.75
  leukonychia: 0.22
  low-cortisol: 0.17
  low-testosterone: 0.5
  lymphadenopathy: 0.48
  lytic-bone-lesions: 0.22
  malaise: 0.17
  marrow-plasmacytosis: 0.3
  monoclonal-igg-or-iga: 0.87
  monoclonal-protein: 0.93
  muscle-atrophy: 0.35
  papilledema: 0.4
  pericardial-effusion: 0.28
  peripheral-neuropathy: 0.95
  pleural-effusion: 0.35
  progressive-course: 0.7
  pulmonary-hypertension: 0.25
  red-vascular-nodule: 0.2
  sclerotic-bone-lesions: 0.7
  skin-thickening: 0.18
  splenomegaly: 0.5
  sweating: 0.17
  symmetric-limb-weakness: 0.65
  thrombocytosis: 0.42
  vibration-position-loss: 0.65
  weight-loss: 0.48
  arterial-thrombosis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  respiratory-muscle-weakness: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  restrictive-spirometry: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
