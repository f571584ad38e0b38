# yaml-language-server: $schema=../../schema/disease.json
name: Legionnaires disease
synonyms:
  - legionella pneumonia
  - Legionella pneumophila infection
  - legionellosis
  - legionnaires' disease
mondo: MONDO:0005824
icd10cm: [A48.1]
icd9cm: ["482.84"]
expected: 0.00004
ages: {"<15": 0.01, 15-44: 0.35, 45-64: 1.4, 65+: 1.4}
sexes: {male: 1, female: 0.45}
urgency: emergency
course: acute
causes:
  acute-respiratory-distress-syndrome: 0.08
  rhabdomyolysis: 0.04
  sepsis: 0.15
  syndrome-of-inappropriate-antidiuresis: 0.15
risks:
  aerosolized-water-exposure: 80
  corticosteroid-use: 3
  heavy-alcohol-use: 2
  heavy-smoking: 2.7
  immunosuppressant-use: 4
  known-copd: 2.5
  known-diabetes: 1.5
  known-immunocompromise: 4
  nursing-home: 1.6
  prior-transplant: 8
  recent-travel: 6
  sick-contact: 2
  smoking: 2
findings:
  abdominal-pain: 0.2
  anorexia: 0.5
  antibiotic-failure: 0.2
  ataxia: 0.025
  beta-lactam-use: 0.025
  bibasilar-crackles: 0.2
  bilateral-infiltrates: 0.5
  chest-dullness: 0.025
  chills: 0.5
  confusion: 0.5
  consolidation-signs: 0.2
  cough: 0.8
  course-days: 0.8
  course-hours: 0.025
  course-weeks: 0.025
  crackles: 0.8
  diarrhea: 0.8
  dry-cough: 0.5
  dyspnea: 0.8
  fatigue: 0.5
  fever: 0.985
  focal-crackles: 0.2
  headache: 0.5
  hemoptysis: 0.025
  high-bun: 0.2
  high-ck: 0.2
  high-creatinine: 0.2
  high-crp: 0.8
  high-esr: 0.5
  high-ferritin: 0.2
  high-fever: 0.8
  high-ldh: 0.2
  high-procalcitonin: 0.5
  high-transaminases: 0.5
  hyponatremia: 0.8
  hypophosphatemia: 0.2
  hypotension: 0.025
  hypoxemia: 0.5
  ill-appearance: 0.2
  interstitial-opacities: 0.2
  left-shift: 0.2
  legionella-test: 0.985
  lethargy: 0.2
  leukocytosis: 0.8
  lobar-consolidation: 0.5
  malaise: 0.8
  microscopic-hematuria: 0.2
  myalgia: 0.5
  nausea: 0.5
  neutrophilia: 0.5
  pleural-effusion: 0.2
  pleuritic-chest-pain: 0.2
  productive-cough: 0.5
  proteinuria: 0.2
  pulmonary-infiltrate: 0.985
  purulent-sputum: 0.025
  relative-bradycardia: 0.2
  respiratory-failure: 0.025
  rhonchi: 0.025
  rigors: 0.2
  severe-hyponatremia: 0.025
  sputum-without-organisms: 0.5
  tachycardia: 0.2
  tachypnea: 0.8
  thrombocytopenia: 0.025
  vomiting: 0.2
  watery-diarrhea: 0.5
