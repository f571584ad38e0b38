# yaml-language-server: $schema=../../schema/disease.json
name: Wolfram syndrome
synonyms: [DIDMOAD, DIDMOAD syndrome, WFS1-related Wolfram syndrome]
mondo: MONDO:0018105
icd10cm: [E34.8]
expected: 0.0000003
ages: {"<15": 2, 15-44: 1.8, 45-64: 0.12, 65+: 0.02}
usual_ages: {from: 6, to: 38}
urgency: routine
course: chronic
causes:
  diabetes-insipidus: 0.55
  diabetes-mellitus: 0.9
  neurogenic-bladder: 0.38
risks:
  consanguinity: 20
  family-similar-illness: 10
findings:
  ataxia: 0.18
  bilateral-vision-loss: 0.62
  cataract: 0.13
  cerebellar-atrophy: 0.18
  course-days: 0.02
  course-hours: 0.01
  course-months: 0.92
  course-weeks: 0.05
  depressed-mood: 0.2
  desmopressin-response: 0.3
  dilute-urine: 0.42
  germline-variant: 0.68
  gradual-vision-loss: 0.72
  high-hba1c: 0.65
  hydronephrosis: 0.42
  hyperglycemia: 0.72
  insulin-use: 0.72
  known-diabetes: 0.82
  low-c-peptide: 0.3
  nerve-fiber-layer-thinning: 0.35
  optic-disc-pallor: 0.9
  polydipsia: 0.58
  polyuria: 0.62
  reduced-visual-acuity: 0.75
  sensorineural-hearing-loss: 0.58
  short-stature: 0.15
  symptoms-since-childhood: 0.58
  urinary-incontinence: 0.27
  visual-field-defect: 0.25
  dysarthria: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  dysuria: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  nystagmus: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  seizure: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  absent-puberty: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  anemia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  autonomic-instability: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  constipation: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  developmental-regression: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  gastric-ulcer: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  gi-bleeding: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hallucinations: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  intellectual-disability: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  joint-stiffness: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  ophthalmoplegia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  peripheral-neuropathy: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
