# yaml-language-server: $schema=../../schema/disease.json
name: Malakoplakia
synonyms: [malacoplakia, bladder malakoplakia, renal malakoplakia]
mondo: MONDO:0018913
icd10cm: [N32.89]
expected: 0.0000007
ages: {"<15": 0.1, 15-44: 0.5, 45-64: 1.5, 65+: 2}
usual_ages: {from: 28, to: 81}
sexes: {male: 1, female: 3}
urgency: routine
course: chronic
risks:
  known-diabetes: 3
  known-immunocompromise: 8
  prior-transplant: 20
  recurrent-urinary-infections: 8
findings:
  abdominal-pain: 0.3
  anemia: 0.4
  anorexia: 0.14
  bacteriuria: 0.5
  bladder-mass: 0.4
  cd68-positive: 0.85
  chronic-inflammatory-infiltrate: 0.7
  colonic-mass: 0.12
  course-days: 0.08
  course-months: 0.62
  course-weeks: 0.3
  diarrhea: 0.12
  dysuria: 0.3
  escherichia-coli: 0.65
  fatigue: 0.18
  fever: 0.4
  flank-pain: 0.2
  foamy-histiocytes: 0.7
  hematuria: 0.4
  high-creatinine: 0.4
  high-crp: 0.5
  hydronephrosis: 0.2
  infiltrative-mass: 0.2
  leukocytosis: 0.3
  malaise: 0.2
  michaelis-gutmann-bodies: 0.95
  pyuria: 0.5
  renal-mass: 0.2
  urinary-frequency: 0.3
  urinary-urgency: 0.2
  weight-loss: 0.2
  bleeding-tendency: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  papules: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  proteinuria: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  pruritus: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  rash: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  skin-ulcer: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  subcutaneous-nodules: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  urinary-hesitancy: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  reactive-lymphoid-hyperplasia: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  chest-pain: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  cough: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
