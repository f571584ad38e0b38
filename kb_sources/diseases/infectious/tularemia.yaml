# yaml-language-server: $schema=../../schema/disease.json
name: Tularemia
synonyms:
  - rabbit fever
  - Francisella tularensis infection
  - ulceroglandular tularemia
  - deer fly fever
mondo: MONDO:0018077
icd10cm: [A21]
expected: 0.0000012
ages: {"<15": 1.1, 15-44: 0.8, 45-64: 1.2, 65+: 1}
usual_ages: {from: 6, to: 75}
sexes: {male: 2, female: 1}
urgency: urgent
course: acute
risks:
  animal-bite: 5
  outdoor-exposure: 8
  rabbit-contact: 250
  rodent-exposure: 15
  rural-residence: 4
  southeastern-us: 5
  tick-bite: 50
findings:
  anorexia: 0.3
  antibiotic-failure: 0.55
  axillary-lymphadenopathy: 0.3
  bubo: 0.22
  cervical-lymphadenopathy: 0.35
  chills: 0.55
  cough: 0.25
  course-days: 0.54
  course-hours: 0.06
  course-months: 0.05
  course-weeks: 0.35
  diarrhea: 0.1
  dyspnea: 0.12
  erythema-nodosum: 0.04
  fatigue: 0.52
  fever: 0.88
  francisella: 0.93
  generalized-weakness: 0.23
  gram-negative-rods: 0.2
  headache: 0.48
  high-crp: 0.85
  high-esr: 0.68
  high-fever: 0.4
  high-transaminases: 0.28
  hilar-lymphadenopathy: 0.13
  inguinal-lymphadenopathy: 0.25
  inoculation-lesion: 0.52
  joint-pain: 0.17
  leukocytosis: 0.42
  lung-nodule: 0.1
  lymphadenopathy: 0.8
  malaise: 0.58
  myalgia: 0.45
  nausea: 0.17
  neck-mass: 0.2
  necrotic-lymph-nodes: 0.3
  necrotizing-granulomas: 0.15
  night-sweats: 0.22
  painful-skin-ulcer: 0.28
  pleural-effusion: 0.08
  prolonged-fever: 0.3
  pulmonary-infiltrate: 0.22
  rash: 0.14
  relative-bradycardia: 0.17
  skin-necrosis: 0.18
  skin-ulcer: 0.45
  sore-throat: 0.22
  splenomegaly: 0.1
  sudden-onset: 0.42
  suppurative-granulomas: 0.3
  tender-lymphadenopathy: 0.7
  tonsillar-exudate: 0.1
  unilateral-red-eye: 0.05
  vomiting: 0.14
  weight-loss: 0.17
  tachycardia: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  anemia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  neck-pain: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  oral-ulcers: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  respiratory-distress: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  thrombocytopenia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
