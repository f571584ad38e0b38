# yaml-language-server: $schema=../../schema/disease.json
name: Leptospirosis
synonyms:
  - Weil disease
  - Weil's syndrome
  - Leptospira infection
  - icterohemorrhagic fever
  - swamp fever
mondo: MONDO:0005825
icd10cm: [A27]
expected: 0.000004
ages: {"<15": 0.3, 15-44: 1.5, 45-64: 1.2, 65+: 0.5}
usual_ages: {from: 16, to: 66}
sexes: {male: 4, female: 1}
urgency: urgent
course: acute
risks:
  freshwater-exposure: 70
  livestock-contact: 12
  outdoor-exposure: 4
  rodent-exposure: 70
  rural-residence: 4
  skin-break: 2
  southeast-asia-stay: 10
  tropical-travel: 25
findings:
  abdominal-pain: 0.38
  alveolar-hemorrhage: 0.11
  anemia: 0.35
  anorexia: 0.45
  back-pain: 0.2
  bilateral-infiltrates: 0.22
  bilateral-red-eyes: 0.48
  biphasic-fever: 0.18
  calf-pain: 0.48
  calf-tenderness: 0.4
  chills: 0.62
  confusion: 0.12
  conjugated-hyperbilirubinemia: 0.5
  cough: 0.27
  course-days: 0.84
  course-hours: 0.08
  course-weeks: 0.08
  csf-pleocytosis: 0.14
  dark-urine: 0.32
  diarrhea: 0.3
  dyspnea: 0.22
  fatigue: 0.5
  fever: 0.95
  flu-like-illness: 0.25
  generalized-weakness: 0.35
  headache: 0.75
  hemoptysis: 0.13
  hepatomegaly: 0.24
  high-bun: 0.55
  high-ck: 0.48
  high-creatinine: 0.62
  high-crp: 0.9
  high-fever: 0.45
  high-pancreatic-enzymes: 0.15
  high-procalcitonin: 0.5
  high-transaminases: 0.68
  hypokalemia: 0.3
  hyponatremia: 0.38
  hypotension: 0.25
  hypoxemia: 0.2
  jaundice: 0.45
  joint-pain: 0.25
  leptospira: 0.92
  leukocytosis: 0.55
  lymphopenia: 0.45
  malaise: 0.58
  microscopic-hematuria: 0.42
  myalgia: 0.82
  nausea: 0.55
  neck-stiffness: 0.12
  neutrophilia: 0.65
  oliguria: 0.3
  petechiae: 0.08
  photophobia: 0.1
  proteinuria: 0.52
  pyuria: 0.25
  rash: 0.1
  respiratory-failure: 0.12
  rigors: 0.25
  splenomegaly: 0.1
  subconjunctival-blood: 0.13
  sweating: 0.17
  tachycardia: 0.5
  thrombocytopenia: 0.65
  very-high-creatinine: 0.3
  vomiting: 0.48
  high-total-protein: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  lymphadenopathy: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  pleural-effusion: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  respiratory-distress: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
