# yaml-language-server: $schema=../../schema/disease.json
name: Lung abscess
synonyms: [anaerobic lung abscess, pulmonary abscess]
mondo: MONDO:0000744
icd10cm: [J85.0, J85.1, J85.2]
icd9cm: ["513.0"]
expected: 0.00005
ages: {"<15": 0.25, 15-44: 0.7, 45-64: 1.5, 65+: 0.9}
sexes: {male: 1, female: 0.45}
urgency: urgent
course: acute
causes:
  anemia-of-chronic-disease: 0.25
  sepsis: 0.1
risks:
  alcohol-binge: 5
  aspiration-risk: 70
  heavy-alcohol-use: 6
  homeless-or-prison: 4
  injection-drug-use: 4
  known-dementia: 2
  known-diabetes: 1.5
  known-epilepsy: 5
  known-immunocompromise: 2.5
  nursing-home: 2
  opioid-use: 1.6
  prior-stroke: 2.3
  recent-dental-procedure: 5
  recent-pneumonia: 14
  recent-surgery: 1.3
  smoking: 1.8
findings:
  amphoric-breath-sounds: 0.2
  anaerobes: 0.5
  anemia: 0.2
  anorexia: 0.5
  cachexia: 0.025
  chest-dullness: 0.5
  chills: 0.5
  chronic-cough: 0.2
  clubbing: 0.2
  coarse-crackles: 0.2
  coma: 0.025
  confusion: 0.025
  consolidation-signs: 0.2
  copious-sputum: 0.2
  cough: 0.985
  course-days: 0.5
  course-months: 0.2
  course-weeks: 0.8
  dependent-segment-opacity: 0.5
  dysphagia: 0.2
  dyspnea: 0.5
  exudative-effusion: 0.025
  fatigue: 0.5
  fever: 0.8
  focal-crackles: 0.5
  foul-sputum: 0.8
  gram-negative-rods: 0.025
  gum-bleeding: 0.025
  halitosis: 0.2
  hemoptysis: 0.2
  high-crp: 0.8
  high-esr: 0.5
  high-fever: 0.2
  hypoxemia: 0.2
  ill-appearance: 0.2
  left-shift: 0.2
  leukocytosis: 0.8
  lobar-consolidation: 0.5
  low-grade-fever: 0.2
  lung-cavity: 0.985
  lung-cavity-air-fluid-level: 0.8
  lung-mass: 0.025
  malaise: 0.5
  neutrophilia: 0.5
  night-sweats: 0.5
  pleural-effusion: 0.2
  pleuritic-chest-pain: 0.5
  poor-dentition: 0.5
  positive-sputum-culture: 0.2
  productive-cough: 0.8
  pulmonary-infiltrate: 0.8
  purulent-sputum: 0.5
  rhonchi: 0.2
  rigors: 0.025
  seizure: 0.025
  staphylococcus-aureus: 0.025
  tachycardia: 0.5
  tachypnea: 0.5
  unilateral-chest-pain: 0.2
  unilateral-decreased-breath-sounds: 0.5
  upper-lobe-cavity: 0.2
  upper-lobe-opacity: 0.2
  vomiting: 0.025
  weight-loss: 0.5
