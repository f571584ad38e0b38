# yaml-language-server: $schema=../../schema/disease.json
name: Histoplasmosis
synonyms:
  - disseminated histoplasmosis
  - Histoplasma capsulatum infection
  - pulmonary histoplasmosis
mondo: MONDO:0018312
icd10cm: [B39]
icd9cm: ["115"]
expected: 0.000015
ages: {"<15": 0.3, 15-44: 1, 45-64: 1.2, 65+: 0.8}
sexes: {male: 1, female: 0.6}
urgency: urgent
course: acute
causes:
  acute-pericarditis: 0.04
  acute-respiratory-distress-syndrome: 0.02
  primary-adrenal-insufficiency: 0.02
risks:
  animal-contact: 1.6
  bird-bat-exposure: 150
  corticosteroid-use: 2.5
  dust-fume-exposure: 2.5
  immunosuppressant-use: 6
  known-hiv: 20
  known-immunocompromise: 7
  known-rheumatoid-arthritis: 1.5
  ohio-mississippi-valley: 70
  outdoor-exposure: 5
  recent-travel: 2
  tnf-inhibitor-use: 20
findings:
  adrenal-enlargement: 0.025
  anemia: 0.2
  anorexia: 0.2
  antibiotic-failure: 0.2
  bilateral-hilar-lymphadenopathy: 0.2
  bilateral-infiltrates: 0.2
  calcified-granuloma: 0.2
  caseating-granulomas: 0.2
  cervical-lymphadenopathy: 0.025
  chest-pain: 0.5
  chills: 0.5
  chronic-cough: 0.2
  cough: 0.8
  course-days: 0.5
  course-months: 0.2
  course-weeks: 0.8
  crackles: 0.2
  dry-cough: 0.5
  dyspnea: 0.5
  erythema-nodosum: 0.2
  fatigue: 0.8
  fever: 0.8
  flu-like-illness: 0.2
  generalized-lymphadenopathy: 0.025
  generalized-weakness: 0.025
  headache: 0.5
  hemoptysis: 0.025
  hepatomegaly: 0.2
  high-ace: 0.025
  high-alkaline-phosphatase: 0.2
  high-crp: 0.2
  high-esr: 0.5
  high-ferritin: 0.2
  high-ldh: 0.2
  high-transaminases: 0.2
  hilar-lymphadenopathy: 0.5
  histoplasma-test: 0.985
  hypercalcemia: 0.025
  hypoxemia: 0.025
  interstitial-opacities: 0.2
  joint-pain: 0.2
  leukopenia: 0.2
  low-cd4-count: 0.025
  low-grade-fever: 0.2
  lung-cavity: 0.025
  lung-granulomas: 0.2
  lung-mass: 0.025
  lung-nodule: 0.2
  lymphadenopathy: 0.2
  malaise: 0.5
  mediastinal-mass: 0.025
  miliary-pattern: 0.025
  multiple-lung-nodules: 0.2
  myalgia: 0.2
  night-sweats: 0.2
  noncaseating-granulomas: 0.025
  oral-ulcers: 0.2
  pericardial-rub: 0.025
  pleuritic-chest-pain: 0.2
  productive-cough: 0.2
  pulmonary-infiltrate: 0.5
  skin-ulcer: 0.025
  splenomegaly: 0.2
  tachycardia: 0.2
  tachypnea: 0.2
  thrombocytopenia: 0.2
  upper-lobe-opacity: 0.025
  weight-loss: 0.5
