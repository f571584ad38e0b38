# yaml-language-server: $schema=../../schema/disease.json
name: Joubert syndrome
synonyms: [Joubert syndrome and related disorders, Joubert-Boltshauser syndrome, cerebelloparenchymal disorder IV]
mondo: MONDO:0018772
icd10cm: [Q04.3]
expected: 0.0000004
ages: {"<15": 5, 15-44: 0.35, 45-64: 0.03, 65+: 0.01}
usual_ages: {from: 0, to: 25}
urgency: routine
course: chronic
risks:
  consanguinity: 15
  family-similar-illness: 6
findings:
  abnormal-electroretinogram: 0.13
  abnormal-saccades: 0.48
  ataxia: 0.48
  course-days: 0.04
  course-hours: 0.03
  course-months: 0.85
  course-weeks: 0.08
  developmental-delay: 0.85
  dysmorphic-features: 0.42
  eye-misalignment: 0.3
  frontal-bossing: 0.22
  germline-variant: 0.58
  high-creatinine: 0.13
  hypotonia: 0.85
  infant-apnea: 0.32
  intellectual-disability: 0.42
  low-set-ears: 0.17
  molar-tooth-sign: 0.95
  motor-delay: 0.68
  multiple-renal-cysts: 0.15
  nystagmus: 0.45
  polydactyly: 0.15
  poor-feeding: 0.22
  protruding-tongue: 0.13
  ptosis: 0.15
  seizure: 0.15
  speech-delay: 0.42
  symptoms-since-childhood: 0.45
  tachypnea: 0.38
  vermis-hypoplasia: 0.88
  gait-disturbance: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  scoliosis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  tremor: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
