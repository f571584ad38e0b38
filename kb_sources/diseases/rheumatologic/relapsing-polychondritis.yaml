# yaml-language-server: $schema=../../schema/disease.json
name: Relapsing polychondritis
synonyms: [polychondritis, chronic atrophic polychondritis, relapsing chondritis]
mondo: MONDO:0019125
icd10cm: [M94.1]
prior: 0.000004
ages: {"<15": 0.08, 15-44: 0.7, 45-64: 1.6, 65+: 1.3}
urgency: urgent
course: relapsing
risks:
  known-autoimmune-disease: 3
  known-myeloid-disorder: 15
findings:
  red-swollen-auricle: 0.85
  high-crp: 0.82
  high-esr: 0.82
  ear-pain: 0.8
  steroid-responsive: 0.78
  episodic-course: 0.68
  polyarthralgia: 0.55
  chronic-inflammatory-infiltrate: 0.55
  fatigue: 0.48
  course-months: 0.47
  red-eye: 0.42
  anemia: 0.42
  tragal-tenderness: 0.35
  antibiotic-failure: 0.35
  scleritis: 0.35
  cough: 0.35
  fever: 0.35
  joint-swelling: 0.32
  dyspnea: 0.32
  tracheal-narrowing: 0.32
  leukocytosis: 0.32
  course-weeks: 0.28
  hoarseness: 0.28
  costochondral-tenderness: 0.27
  hearing-loss: 0.27
  sinus-pain: 0.25
  bronchial-wall-thickening: 0.25
  course-days: 0.22
  saddle-nose: 0.22
  anterior-neck-tenderness: 0.22
  weight-loss: 0.22
  nasal-congestion: 0.2
  rash: 0.17
  tinnitus: 0.15
  stridor: 0.14
  wheezing: 0.14
  vertigo: 0.14
  uveitis: 0.12
  echo-aortic-regurgitation: 0.07
  course-hours: 0.03
