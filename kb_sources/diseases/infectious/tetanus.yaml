# yaml-language-server: $schema=../../schema/disease.json
name: Tetanus
synonyms:
  - lockjaw
  - generalized tetanus
  - Clostridium tetani infection
  - cephalic tetanus
mondo: MONDO:0005526
icd10cm: [A33, A34, A35]
expected: 0.0000007
ages: {"<15": 0.4, 15-44: 0.8, 45-64: 1.1, 65+: 2}
usual_ages: {from: 10, to: 80}
sexes: {male: 1.6, female: 1}
urgency: emergency
course: acute
risks:
  contaminated-wound: 120
  injection-drug-use: 8
  known-diabetes: 1.6
  penetrating-injury: 15
  rural-residence: 3
  skin-break: 15
  soil-exposure: 8
  unvaccinated: 50
findings:
  abdominal-pain: 0.14
  abdominal-rigidity: 0.48
  agitation: 0.15
  autonomic-instability: 0.35
  axial-rigidity: 0.42
  back-pain: 0.38
  back-stiffness: 0.35
  course-days: 0.67
  course-hours: 0.28
  course-weeks: 0.05
  cyanosis: 0.08
  drooling: 0.17
  dysarthria: 0.22
  dysphagia: 0.65
  dyspnea: 0.28
  elevated-blood-pressure: 0.38
  exaggerated-startle: 0.2
  facial-spasm: 0.48
  facial-weakness: 0.05
  fever: 0.32
  gait-disturbance: 0.22
  generalized-rigidity: 0.68
  headache: 0.12
  high-ck: 0.55
  high-crp: 0.35
  hyperreflexia: 0.38
  increased-tone: 0.72
  irritability: 0.2
  jaw-pain: 0.42
  leukocytosis: 0.38
  muscle-cramps: 0.62
  muscle-tension: 0.25
  myalgia: 0.32
  neck-pain: 0.3
  neck-stiffness: 0.7
  open-wound: 0.35
  opisthotonus: 0.42
  painful-chewing: 0.25
  poor-feeding: 0.06
  progressive-course: 0.45
  reduced-neck-motion: 0.35
  respiratory-failure: 0.3
  sore-throat: 0.12
  stimulus-induced-spasms: 0.62
  stridor: 0.06
  sweating: 0.45
  tachycardia: 0.55
  tachypnea: 0.25
  trismus: 0.92
  urinary-retention: 0.08
  wound-pus: 0.15
  bradycardia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  coma: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  cranial-nerve-palsy: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  fecal-incontinence: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  respiratory-distress: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  rigors: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  tremor: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
