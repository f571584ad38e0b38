# yaml-language-server: $schema=../../schema/disease.json
name: Coccidioidomycosis
synonyms:
  - valley fever
  - San Joaquin Valley fever
  - Coccidioides infection
  - desert rheumatism
  - coccidioidal meningitis
mondo: MONDO:0005706
icd10cm: [B38]
expected: 0.000025
ages: {"<15": 0.3, 15-44: 1, 45-64: 1.3, 65+: 1.3}
usual_ages: {from: 16, to: 77}
sexes: {male: 1.4, female: 1}
urgency: urgent
course: acute
risks:
  african-ancestry: 1.7
  dust-fume-exposure: 3
  known-diabetes: 1.8
  known-immunocompromise: 3
  latin-america-stay: 3
  soil-exposure: 5
findings:
  anorexia: 0.25
  antibiotic-failure: 0.45
  back-pain: 0.08
  beta-d-glucan: 0.25
  chest-pain: 0.42
  chills: 0.32
  coccidioides: 0.93
  cough: 0.72
  course-days: 0.28
  course-hours: 0.02
  course-months: 0.22
  course-weeks: 0.48
  crackles: 0.2
  csf-high-protein: 0.07
  csf-low-glucose: 0.06
  csf-pleocytosis: 0.07
  dry-cough: 0.42
  dyspnea: 0.42
  eosinophilia: 0.28
  erythema-nodosum: 0.17
  fatigue: 0.72
  fever: 0.6
  generalized-weakness: 0.32
  granulomatous-inflammation: 0.3
  headache: 0.32
  hemoptysis: 0.06
  high-crp: 0.58
  high-esr: 0.58
  hilar-lymphadenopathy: 0.32
  hypoxemia: 0.12
  joint-pain: 0.32
  leukocytosis: 0.32
  lobar-consolidation: 0.48
  lung-cavity: 0.14
  lung-nodule: 0.28
  lymphadenopathy: 0.14
  lytic-bone-lesions: 0.05
  malaise: 0.4
  miliary-pattern: 0.05
  multiple-lung-nodules: 0.15
  myalgia: 0.3
  nausea: 0.12
  necrotizing-granulomas: 0.2
  night-sweats: 0.38
  nonresolving-pneumonia: 0.3
  pleural-effusion: 0.13
  pleuritic-chest-pain: 0.3
  productive-cough: 0.25
  pulmonary-infiltrate: 0.65
  rash: 0.22
  skin-nodule: 0.07
  skin-ulcer: 0.05
  southwestern-us: 0.85
  target-lesions: 0.04
  ventriculomegaly: 0.04
  weight-loss: 0.32
  exudative-effusion: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  papules: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  pruritus: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  respiratory-distress: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  skin-plaques: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
