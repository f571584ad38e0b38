# yaml-language-server: $schema=../../schema/disease.json
name: DRESS syndrome
synonyms:
  - drug reaction with eosinophilia and systemic symptoms
  - drug-induced hypersensitivity syndrome
  - anticonvulsant hypersensitivity syndrome
  - allopurinol hypersensitivity syndrome
  - DIHS
mondo: MONDO:0015340
icd10cm: [D72.12]
expected: 0.000015
ages: {"<15": 0.35, 15-44: 1, 45-64: 1.3, 65+: 1.3}
usual_ages: {from: 14, to: 78}
urgency: urgent
course: acute
broader: drug-eruption
risks:
  anticonvulsant-use: 15
  antituberculous-drug-use: 25
  carbamazepine-use: 60
  phenytoin-use: 50
  recent-antibiotics: 5
  sulfasalazine-use: 25
  sulfonamide-use: 20
  urate-lowering-drug-use: 14
findings:
  abdominal-pain: 0.14
  anorexia: 0.3
  arm-rash: 0.6
  atypical-lymphocytes: 0.58
  bilateral-red-eyes: 0.14
  chills: 0.25
  cough: 0.17
  course-days: 0.58
  course-hours: 0.04
  course-months: 0.02
  course-weeks: 0.36
  desquamation: 0.35
  diarrhea: 0.12
  dyspnea: 0.15
  edema: 0.25
  eosinophilia: 0.88
  erythroderma: 0.32
  facial-rash: 0.52
  facial-swelling: 0.65
  fatigue: 0.48
  fever: 0.9
  generalized-lymphadenopathy: 0.42
  generalized-rash: 0.82
  generalized-weakness: 0.22
  headache: 0.18
  hepatomegaly: 0.24
  hhv-6: 0.32
  high-alkaline-phosphatase: 0.45
  high-creatinine: 0.3
  high-crp: 0.8
  high-fever: 0.48
  high-ggt: 0.55
  high-ldh: 0.55
  high-transaminases: 0.8
  high-troponin: 0.06
  hypotension: 0.12
  interface-dermatitis: 0.45
  itchy-rash: 0.72
  jaundice: 0.17
  joint-pain: 0.14
  leg-rash: 0.6
  leukocytosis: 0.72
  lymphadenopathy: 0.62
  lymphocytosis: 0.35
  maculopapular-rash: 0.85
  malaise: 0.62
  marked-eosinophilia: 0.62
  marked-transaminases: 0.32
  myalgia: 0.2
  nausea: 0.2
  new-medication: 0.88
  oral-erosions: 0.17
  periorbital-edema: 0.32
  proteinuria: 0.17
  pulmonary-infiltrate: 0.1
  purpura: 0.18
  pustular-rash: 0.14
  rash: 0.95
  skin-erythema: 0.26
  sore-throat: 0.24
  splenomegaly: 0.14
  spongiosis: 0.38
  sweating: 0.16
  tachycardia: 0.52
  target-lesions: 0.08
  thrombocytopenia: 0.17
  tissue-eosinophilia: 0.42
  truncal-rash: 0.72
  angioedema: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  weight-loss: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  peripheral-neuropathy: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
