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
prior: 0.000015
ages: {"<15": 0.35, 15-44: 1, 45-64: 1.3, 65+: 1.3}
urgency: emergency
course: acute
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
  atypical-lymphocytes: 0.58
  cough: 0.17
  course-days: 0.58
  course-hours: 0.04
  course-months: 0.02
  course-weeks: 0.36
  desquamation: 0.35
  dyspnea: 0.15
  eosinophilia: 0.88
  erythroderma: 0.32
  facial-rash: 0.52
  facial-swelling: 0.65
  fatigue: 0.48
  fever: 0.9
  generalized-lymphadenopathy: 0.42
  generalized-rash: 0.82
  hepatomegaly: 0.24
  hhv-6: 0.32
  high-alkaline-phosphatase: 0.45
  high-creatinine: 0.3
  high-crp: 0.8
  high-fever: 0.48
  high-ldh: 0.55
  high-transaminases: 0.8
  interface-dermatitis: 0.45
  itchy-rash: 0.72
  jaundice: 0.17
  leukocytosis: 0.72
  lymphadenopathy: 0.62
  maculopapular-rash: 0.85
  malaise: 0.62
  marked-eosinophilia: 0.62
  marked-transaminases: 0.32
  new-medication: 0.88
  oral-erosions: 0.17
  periorbital-edema: 0.32
  purpura: 0.18
  pustular-rash: 0.14
  rash: 0.95
  sore-throat: 0.24
  spongiosis: 0.38
  tachycardia: 0.52
  thrombocytopenia: 0.17
  tissue-eosinophilia: 0.42
  truncal-rash: 0.72
