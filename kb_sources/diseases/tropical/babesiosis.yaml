# yaml-language-server: $schema=../../schema/disease.json
name: Babesiosis
synonyms:
  - Babesia infection
  - Babesia microti infection
  - piroplasmosis
  - Nantucket fever
mondo: MONDO:0005661
icd10cm: [B60.0]
expected: 0.000012
ages: {"<15": 0.1, 15-44: 0.35, 45-64: 1.3, 65+: 2.8}
usual_ages: {from: 33, to: 85}
sexes: {male: 1.7, female: 1}
urgency: urgent
course: acute
risks:
  blood-transfusion: 3
  known-immunocompromise: 2.5
  lyme-endemic-area: 30
  outdoor-exposure: 8
  prior-splenectomy: 25
  tick-bite: 80
findings:
  abdominal-pain: 0.14
  anemia: 0.78
  anorexia: 0.45
  babesia: 0.95
  chills: 0.65
  confusion: 0.11
  course-days: 0.63
  course-hours: 0.04
  course-months: 0.02
  course-weeks: 0.31
  dark-urine: 0.24
  dizziness: 0.14
  dry-cough: 0.22
  dyspnea: 0.24
  exertional-dyspnea: 0.2
  fatigue: 0.82
  fever: 0.88
  generalized-weakness: 0.48
  headache: 0.42
  hemoglobinuria: 0.18
  hepatomegaly: 0.12
  high-creatinine: 0.25
  high-crp: 0.85
  high-esr: 0.55
  high-ferritin: 0.45
  high-fever: 0.4
  high-ldh: 0.85
  high-transaminases: 0.68
  hyponatremia: 0.3
  hypotension: 0.12
  hypoxemia: 0.1
  jaundice: 0.2
  joint-pain: 0.27
  leukopenia: 0.28
  low-haptoglobin: 0.75
  lyme-serology: 0.2
  lymphopenia: 0.45
  malaise: 0.65
  myalgia: 0.45
  nausea: 0.3
  night-sweats: 0.35
  pallor: 0.24
  positive-coombs: 0.08
  reticulocytosis: 0.48
  rigors: 0.3
  splenic-infarct: 0.04
  splenomegaly: 0.28
  sweating: 0.52
  tachycardia: 0.48
  thrombocytopenia: 0.85
  unconjugated-hyperbilirubinemia: 0.58
  vomiting: 0.15
  weight-loss: 0.15
  coma: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  photophobia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
