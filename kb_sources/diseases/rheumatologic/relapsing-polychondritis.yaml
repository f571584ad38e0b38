# yaml-language-server: $schema=../../schema/disease.json
name: Relapsing polychondritis
synonyms: [polychondritis, chronic atrophic polychondritis, relapsing chondritis]
mondo: MONDO:0019125
icd10cm: [M94.1]
expected: 0.000004
ages: {"<15": 0.08, 15-44: 0.7, 45-64: 1.6, 65+: 1.3}
usual_ages: {from: 25, to: 74}
urgency: urgent
course: relapsing
risks:
  known-autoimmune-disease: 3
  known-myeloid-disorder: 15
findings:
  anca-positive: 0.12
  anemia: 0.42
  anterior-neck-tenderness: 0.22
  antibiotic-failure: 0.35
  bronchial-wall-thickening: 0.25
  chest-pain: 0.25
  chronic-inflammatory-infiltrate: 0.55
  conductive-hearing-loss: 0.12
  costochondral-tenderness: 0.27
  cough: 0.35
  course-days: 0.22
  course-hours: 0.03
  course-months: 0.47
  course-weeks: 0.28
  dyspnea: 0.32
  ear-fullness: 0.15
  ear-pain: 0.8
  echo-aortic-regurgitation: 0.07
  episodic-course: 0.68
  epistaxis: 0.07
  eye-pain: 0.22
  fatigue: 0.48
  fdg-avid-lesion: 0.5
  fever: 0.35
  flattened-flow-volume-loop: 0.2
  generalized-weakness: 0.22
  hearing-loss: 0.27
  high-crp: 0.82
  high-esr: 0.82
  hoarseness: 0.28
  joint-swelling: 0.32
  leukocytosis: 0.32
  macrocytosis: 0.08
  malaise: 0.35
  nasal-congestion: 0.2
  night-sweats: 0.12
  oral-ulcers: 0.08
  polyarthralgia: 0.55
  rash: 0.17
  red-eye: 0.42
  red-swollen-auricle: 0.85
  saddle-nose: 0.22
  scleritis: 0.35
  sensorineural-hearing-loss: 0.18
  sinus-pain: 0.25
  sore-throat: 0.17
  steroid-responsive: 0.78
  stridor: 0.14
  swollen-ear-canal: 0.15
  thrombocytosis: 0.3
  tinnitus: 0.15
  tracheal-narrowing: 0.32
  tragal-tenderness: 0.35
  uveitis: 0.12
  vertigo: 0.14
  weight-loss: 0.22
  wheezing: 0.14
  cataract: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  ataxia: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  atelectasis: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  ana-positive: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  cranial-nerve-palsy: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hair-loss: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hematuria: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  keratitis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  proptosis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  proteinuria: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  purpura: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  recurrent-oral-ulcers: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
