# yaml-language-server: $schema=../../schema/disease.json
name: Nutcracker syndrome
synonyms: [left renal vein entrapment syndrome, renal nutcracker, posterior nutcracker syndrome]
mondo: MONDO:0019105
icd10cm: [I87.1]
expected: 0.000003
ages: {"<15": 1, 15-44: 2, 45-64: 0.5, 65+: 0.1}
usual_ages: {from: 9, to: 55}
sexes: {male: 1, female: 1.6}
urgency: routine
course: chronic
findings:
  anemia: 0.12
  back-pain: 0.15
  chronic-pelvic-pain: 0.22
  course-days: 0.07
  course-hours: 0.03
  course-months: 0.75
  course-weeks: 0.15
  dizziness: 0.1
  dysmenorrhea: 0.12
  dyspareunia: 0.12
  fatigue: 0.22
  flank-pain: 0.55
  gross-hematuria: 0.45
  headache: 0.1
  hematuria: 0.75
  left-sided-abdominal-pain: 0.35
  microscopic-hematuria: 0.45
  narrow-aortomesenteric-angle: 0.75
  nausea: 0.12
  orthostatic-intolerance: 0.12
  pelvic-varices: 0.45
  proteinuria: 0.35
  recurrent-hematuria: 0.35
  renal-vein-compression: 0.95
  testicular-pain: 0.1
  thin-habitus: 0.45
  varicocele: 0.22
  weight-loss: 0.12
  worse-standing: 0.22
  low-back-pain: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  varicose-veins: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  dysuria: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
