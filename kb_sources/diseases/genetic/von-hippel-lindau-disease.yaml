# yaml-language-server: $schema=../../schema/disease.json
name: Von Hippel-Lindau disease
synonyms: [VHL syndrome, von Hippel-Lindau syndrome, familial cerebelloretinal angiomatosis]
mondo: MONDO:0008667
icd10cm: [Q85.83]
prior: 0.000003
ages: {"<15": 0.3, 15-44: 2, 45-64: 0.7, 65+: 0.12}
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
  vhl-mutation: 0.95
  course-months: 0.72
  vacuolated-stromal-cells: 0.62
  posterior-fossa-mass: 0.58
  retinal-hemangioma: 0.52
  multiple-renal-cysts: 0.52
  cyst-with-mural-nodule: 0.48
  pancreatic-cystic-mass: 0.48
  headache: 0.48
  hypervascular-mass: 0.48
  renal-mass: 0.38
  clear-cell-carcinoma-on-biopsy: 0.35
  intradural-mass: 0.32
  ataxia: 0.32
  blurred-vision: 0.3
  dizziness: 0.28
  elevated-blood-pressure: 0.27
  course-weeks: 0.22
  adrenal-mass: 0.22
  vision-loss: 0.22
  vomiting: 0.2
  high-metanephrines: 0.18
  syrinx: 0.17
  hypervascular-pancreatic-mass: 0.14
  palpitations: 0.12
  erythrocytosis: 0.1
  hearing-loss: 0.09
  hematuria: 0.09
  epididymal-swelling: 0.08
  course-days: 0.06
