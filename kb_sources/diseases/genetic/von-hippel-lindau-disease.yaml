# yaml-language-server: $schema=../../schema/disease.json
name: Von Hippel-Lindau disease
synonyms: [VHL syndrome, von Hippel-Lindau syndrome, familial cerebelloretinal angiomatosis]
mondo: MONDO:0008667
icd10cm: [Q85.83]
expected: 0.000003
ages: {"<15": 0.3, 15-44: 2, 45-64: 0.7, 65+: 0.12}
usual_ages: {from: 13, to: 55}
urgency: routine
course: chronic
causes:
  renal-cell-carcinoma: 0.35
  pheochromocytoma: 0.18
risks:
  family-similar-illness: 12
  family-cancer: 2.5
  family-endocrine-tumor: 25
  prior-neurosurgery: 15
findings:
  abdominal-pain: 0.14
  adrenal-mass: 0.22
  ataxia: 0.32
  back-pain: 0.13
  blurred-vision: 0.3
  clear-cell-carcinoma-on-biopsy: 0.35
  course-days: 0.06
  course-months: 0.72
  course-weeks: 0.22
  cyst-with-mural-nodule: 0.48
  dizziness: 0.28
  elevated-blood-pressure: 0.27
  epididymal-swelling: 0.08
  erythrocytosis: 0.1
  gait-disturbance: 0.35
  headache: 0.48
  hearing-loss: 0.09
  hematuria: 0.09
  high-metanephrines: 0.18
  hypervascular-mass: 0.48
  hypervascular-pancreatic-mass: 0.14
  incidental-presentation: 0.25
  inhibin-positive: 0.4
  intradural-mass: 0.32
  leg-weakness: 0.12
  multiple-renal-cysts: 0.52
  nausea: 0.22
  nystagmus: 0.12
  palpitations: 0.12
  pancreatic-cystic-mass: 0.48
  papilledema: 0.14
  paresthesia: 0.17
  posterior-fossa-mass: 0.58
  renal-mass: 0.38
  retinal-exudation: 0.1
  retinal-hemangioma: 0.52
  subretinal-fluid: 0.15
  sweating: 0.1
  syrinx: 0.17
  tinnitus: 0.08
  vacuolated-stromal-cells: 0.62
  ventriculomegaly: 0.2
  vertigo: 0.12
  vhl-mutation: 0.95
  vision-loss: 0.22
  vomiting: 0.2
  anxiety: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hypertensive-retinopathy: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  macular-edema: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  pallor: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
