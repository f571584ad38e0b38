# yaml-language-server: $schema=../../schema/disease.json
name: Psittacosis
synonyms:
  - parrot fever
  - ornithosis
  - Chlamydia psittaci pneumonia
  - Chlamydophila psittaci infection
mondo: MONDO:0005888
icd10cm: [A70]
expected: 0.0000015
ages: {"<15": 0.1, 15-44: 0.7, 45-64: 1.6, 65+: 1.4}
usual_ages: {from: 27, to: 76}
urgency: urgent
course: acute
findings:
  anorexia: 0.38
  antibiotic-failure: 0.45
  bilateral-infiltrates: 0.3
  bird-contact: 0.85
  chest-pain: 0.15
  chills: 0.62
  chlamydia-psittaci: 0.92
  confusion: 0.14
  cough: 0.78
  course-days: 0.8
  course-hours: 0.05
  course-months: 0.01
  course-weeks: 0.14
  crackles: 0.55
  diarrhea: 0.17
  dizziness: 0.12
  dry-cough: 0.55
  dyspnea: 0.48
  fatigue: 0.62
  fever: 0.95
  flu-like-illness: 0.3
  generalized-weakness: 0.35
  ground-glass-opacities: 0.32
  headache: 0.62
  high-ck: 0.3
  high-crp: 0.93
  high-d-dimer: 0.45
  high-esr: 0.7
  high-fever: 0.62
  high-ldh: 0.55
  high-procalcitonin: 0.45
  high-transaminases: 0.62
  hypoalbuminemia: 0.4
  hyponatremia: 0.45
  hypoxemia: 0.42
  joint-pain: 0.15
  leukocytosis: 0.22
  lobar-consolidation: 0.75
  lymphopenia: 0.58
  malaise: 0.62
  myalgia: 0.58
  nausea: 0.2
  neutrophilia: 0.55
  photophobia: 0.09
  pleural-effusion: 0.3
  productive-cough: 0.3
  pulmonary-infiltrate: 0.9
  relative-bradycardia: 0.25
  respiratory-failure: 0.18
  rigors: 0.35
  severe-headache: 0.3
  sore-throat: 0.14
  splenomegaly: 0.11
  sweating: 0.3
  tachycardia: 0.4
  tachypnea: 0.35
  vomiting: 0.17
