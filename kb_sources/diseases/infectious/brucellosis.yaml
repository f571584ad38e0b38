# yaml-language-server: $schema=../../schema/disease.json
name: Brucellosis
synonyms:
  - undulant fever
  - Malta fever
  - Brucella infection
  - neurobrucellosis
mondo: MONDO:0005683
icd10cm: [A23]
expected: 0.000004
ages: {"<15": 0.6, 15-44: 1.3, 45-64: 1.2, 65+: 0.6}
usual_ages: {from: 10, to: 68}
sexes: {male: 1.6, female: 1}
urgency: urgent
course: acute
risks:
  animal-contact: 5
  latin-america-stay: 5
  livestock-contact: 70
  middle-east-stay: 40
  recent-travel: 4
  rural-residence: 5
  unpasteurized-dairy: 200
findings:
  abdominal-pain: 0.18
  anemia: 0.38
  anorexia: 0.42
  antibiotic-failure: 0.25
  brucella: 0.95
  chills: 0.45
  cough: 0.12
  course-days: 0.22
  course-hours: 0.01
  course-months: 0.27
  course-weeks: 0.5
  csf-pleocytosis: 0.06
  fatigue: 0.68
  fever: 0.88
  generalized-weakness: 0.3
  gram-negative-rods: 0.25
  granulomatous-inflammation: 0.12
  headache: 0.38
  hepatomegaly: 0.28
  high-crp: 0.7
  high-esr: 0.6
  high-fever: 0.3
  high-ldh: 0.35
  high-transaminases: 0.4
  hip-pain: 0.15
  joint-pain: 0.62
  knee-pain: 0.12
  leukopenia: 0.2
  low-back-pain: 0.42
  lymphadenopathy: 0.14
  lymphocytosis: 0.2
  malaise: 0.65
  monoarthritis: 0.12
  myalgia: 0.45
  nausea: 0.18
  necrotizing-granulomas: 0.05
  night-sweats: 0.5
  pancytopenia: 0.07
  paravertebral-abscess: 0.05
  periodic-fever: 0.25
  positive-blood-culture: 0.5
  prolonged-fever: 0.55
  rash: 0.06
  sacroiliitis: 0.15
  scrotal-swelling: 0.06
  spinal-tenderness: 0.14
  splenomegaly: 0.3
  spondylodiscitis-on-imaging: 0.13
  sweating: 0.55
  testicular-pain: 0.06
  thrombocytopenia: 0.18
  valve-vegetation: 0.02
  vomiting: 0.1
  weight-loss: 0.32
  failure-to-thrive: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  leukocytosis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  liver-abscess: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  peripheral-neuropathy: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  pleural-effusion: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  purpura: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  skin-cyst: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
