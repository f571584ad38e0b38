# yaml-language-server: $schema=../../schema/disease.json
name: Community-acquired pneumonia
synonyms:
  - atypical pneumonia
  - bacterial pneumonia
  - bronchopneumonia
  - CAP
  - lobar pneumonia
  - mycoplasma pneumonia
  - pneumococcal pneumonia
  - pneumonia
icd10cm: [J13, J14, J15.0, J15.1, J15.2, J15.3, J15.4, J15.5, J15.6, J15.8, J15.9, J18]
icd9cm: ["480", "481", "482.0", "482.1", "482.2", "482.3", "482.4", "482.9", "483", "485", "486"]
urgency: urgent
course: acute
causes:
  acute-respiratory-distress-syndrome: 0.02
  atrial-fibrillation: 0.04
  lung-abscess: 0.008
  sepsis: 0.14
  syndrome-of-inappropriate-antidiuresis: 0.04
risks:
  aspiration-risk: 5
  crowded-living: 1.5
  heavy-alcohol-use: 1.9
  known-copd: 3.3
  known-diabetes: 1.3
  known-heart-failure: 1.7
  known-hiv: 5
  known-immunocompromise: 2.7
  nursing-home: 3
  prior-splenectomy: 3
  recent-respiratory-infection: 4.5
  recent-surgery: 1.4
  sick-contact: 2.5
  smoking: 1.4
findings:
  anemia: 0.2
  anorexia: 0.2
  bilateral-infiltrates: 0.2
  chest-dullness: 0.5
  chills: 0.5
  coarse-crackles: 0.2
  cold-induced-hemolysis: 0.025
  confusion: 0.2
  consolidation-signs: 0.5
  cough: 0.985
  course-days: 0.8
  course-hours: 0.2
  course-weeks: 0.2
  crackles: 0.8
  decreased-breath-sounds: 0.5
  dry-cough: 0.2
  dyspnea: 0.8
  exertional-dyspnea: 0.2
  fatigue: 0.5
  fever: 0.8
  flu-like-illness: 0.2
  focal-crackles: 0.5
  gram-negative-rods: 0.025
  haemophilus-or-moraxella: 0.025
  headache: 0.2
  hemoptysis: 0.025
  high-bun: 0.2
  high-crp: 0.8
  high-esr: 0.5
  high-fever: 0.5
  high-ldh: 0.025
  high-procalcitonin: 0.5
  hyponatremia: 0.2
  hypotension: 0.025
  hypoxemia: 0.5
  ill-appearance: 0.2
  interstitial-opacities: 0.2
  left-shift: 0.2
  leukocytosis: 0.5
  lobar-consolidation: 0.8
  low-grade-fever: 0.2
  maculopapular-rash: 0.025
  malaise: 0.5
  myalgia: 0.2
  mycoplasma-test: 0.2
  nausea: 0.2
  neutrophilia: 0.5
  pleural-effusion: 0.2
  pleural-rub: 0.025
  pleuritic-chest-pain: 0.5
  pneumococcus: 0.2
  positive-blood-culture: 0.025
  positive-sputum-culture: 0.5
  productive-cough: 0.8
  progressive-dyspnea: 0.2
  pulmonary-infiltrate: 0.985
  purulent-sputum: 0.5
  respiratory-distress: 0.2
  rhonchi: 0.2
  rigors: 0.2
  rusty-sputum: 0.2
  sharp-chest-pain: 0.2
  sore-throat: 0.2
  sweating: 0.2
  tachycardia: 0.5
  tachypnea: 0.5
  unilateral-chest-pain: 0.2
  unilateral-decreased-breath-sounds: 0.2
  upper-lobe-opacity: 0.025
  wheezing: 0.2
