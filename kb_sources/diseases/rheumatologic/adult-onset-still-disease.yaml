# yaml-language-server: $schema=../../schema/disease.json
name: Adult-onset Still disease
synonyms: [adult Still's disease, AOSD, Still disease of adults]
mondo: MONDO:0019355
icd10cm: [M06.1]
expected: 0.000012
ages: {"<15": 0.05, 15-44: 1.8, 45-64: 0.8, 65+: 0.4}
usual_ages: {from: 17, to: 67}
sexes: {male: 1, female: 1.5}
urgency: urgent
course: relapsing
causes:
  hemophagocytic-lymphohistiocytosis: 0.1
findings:
  abdominal-pain: 0.15
  anemia: 0.6
  ankle-pain: 0.35
  anorexia: 0.35
  antibiotic-failure: 0.58
  cervical-lymphadenopathy: 0.38
  chills: 0.35
  cough: 0.12
  course-days: 0.2
  course-months: 0.25
  course-weeks: 0.55
  dyspnea: 0.12
  evanescent-rash: 0.58
  extreme-ferritin: 0.58
  fatigue: 0.62
  fever: 0.95
  generalized-weakness: 0.28
  hand-joint-pain: 0.3
  headache: 0.17
  hemophagocytosis: 0.1
  hepatomegaly: 0.25
  high-crp: 0.95
  high-d-dimer: 0.55
  high-esr: 0.94
  high-ferritin: 0.92
  high-fever: 0.85
  high-il-6: 0.7
  high-ldh: 0.62
  high-transaminases: 0.62
  high-triglycerides: 0.2
  hypoalbuminemia: 0.48
  itchy-rash: 0.2
  joint-pain: 0.9
  joint-swelling: 0.58
  knee-pain: 0.5
  koebner-phenomenon: 0.2
  leukocytosis: 0.86
  lymphadenopathy: 0.5
  maculopapular-rash: 0.58
  malaise: 0.5
  marked-esr: 0.72
  morning-stiffness: 0.3
  myalgia: 0.6
  nausea: 0.15
  neutrophilia: 0.86
  night-sweats: 0.22
  nonitchy-rash: 0.35
  pallor: 0.27
  pericardial-effusion: 0.15
  pharyngeal-erythema: 0.3
  pleural-effusion: 0.2
  pleuritic-chest-pain: 0.17
  polyarthralgia: 0.72
  prolonged-fever: 0.78
  quotidian-fever: 0.72
  rash: 0.78
  reactive-lymphoid-hyperplasia: 0.42
  rigors: 0.2
  salmon-rash: 0.62
  skin-erythema: 0.17
  sore-throat: 0.65
  splenomegaly: 0.38
  steroid-responsive: 0.75
  symmetric-polyarthritis: 0.35
  tachycardia: 0.52
  thrombocytosis: 0.35
  truncal-rash: 0.5
  weight-loss: 0.3
  wrist-pain: 0.45
  generalized-lymphadenopathy: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  high-alkaline-phosphatase: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  ana-positive: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  proteinuria: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  respiratory-distress: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
