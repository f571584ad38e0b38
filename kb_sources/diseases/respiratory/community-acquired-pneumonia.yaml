# yaml-language-server: $schema=../../schema/disease.json
name: Community-acquired pneumonia
synonyms: [atypical pneumonia, bronchopneumonia, CAP, lobar pneumonia, pneumococcal pneumonia]
icd10cm: [J13, J14, J15.0, J15.1, J15.2, J15.3, J15.4, J15.5, J15.6, J15.8, J15.9, J18, J18.9]
icd9cm: ["480", "481", "482.0", "482.1", "482.2", "482.3", "482.4", "482.9", "483", "485", "486"]
expected: 0.012
ages: {"<15": 1.1, 15-44: 0.4, 45-64: 0.9, 65+: 3}
usual_ages: {from: 3, to: 89}
urgency: urgent
course: acute
broader: pneumonia
causes:
  acute-respiratory-distress-syndrome: 0.02
  atrial-fibrillation: 0.04
  delirium: 0.08
  lung-abscess: 0.008
  pleural-empyema: 0.03
  sepsis: 0.14
  syndrome-of-inappropriate-antidiuresis: 0.04
risks:
  aspiration-risk: 5
  crowded-living: 1.5
  frailty: 3
  heavy-alcohol-use: 1.9
  known-bronchiectasis: 4
  known-copd: 3.3
  known-diabetes: 1.3
  known-heart-failure: 1.7
  known-hiv: 5
  known-immunocompromise: 2.7
  nursing-home: 3
  prior-splenectomy: 3
  recent-respiratory-infection: 4.5
  recent-surgery: 1.4
  recent-viral-illness: 3
  sick-contact: 2.5
  smoking: 1.4
findings:
  abdominal-pain: 0.08
  acute-confusion: 0.12
  anemia: 0.17
  anorexia: 0.35
  bilateral-infiltrates: 0.17
  chest-dullness: 0.25
  chest-pain: 0.48
  chest-retractions: 0.09
  chest-tightness: 0.12
  chills: 0.5
  coarse-crackles: 0.17
  confusion: 0.17
  consolidation-signs: 0.25
  cough: 0.85
  course-days: 0.68
  course-hours: 0.2
  course-weeks: 0.12
  crackles: 0.66
  decreased-breath-sounds: 0.42
  dehydration: 0.12
  diarrhea: 0.09
  dry-cough: 0.17
  dyspnea: 0.66
  exertional-dyspnea: 0.28
  fall: 0.04
  fatigue: 0.58
  fever: 0.74
  flu-like-illness: 0.17
  focal-crackles: 0.42
  generalized-weakness: 0.28
  ground-glass-opacities: 0.2
  headache: 0.22
  hemoptysis: 0.07
  high-bun: 0.17
  high-crp: 0.88
  high-esr: 0.42
  high-fever: {rate: 0.0583, source: NHAMCS 2016-2021 without 2019, n: 123}  # written as 0.42
  high-procalcitonin: 0.42
  hyponatremia: 0.17
  hypotension: {probability: 0.01, source: NHAMCS 2016-2021 without 2019, n: 95}  # written as 0.03
  hypoxemia: {rate: 0.212, source: NHAMCS 2016-2021 without 2019, n: 120}  # written as 0.42
  ill-appearance: 0.17
  left-shift: 0.17
  lethargy: 0.12
  leukocytosis: 0.6
  lobar-consolidation: 0.66
  low-grade-fever: 0.17
  malaise: 0.42
  mucoid-sputum: 0.15
  myalgia: 0.25
  mycoplasma-test: 0.07
  nausea: 0.17
  neutrophilia: 0.42
  night-sweats: 0.12
  pleural-effusion: 0.17
  pleuritic-chest-pain: 0.42
  pneumococcus: 0.17
  poor-feeding: 0.06
  positive-blood-culture: 0.03
  positive-sputum-culture: 0.42
  productive-cough: 0.66
  progressive-dyspnea: 0.17
  pulmonary-infiltrate: 0.94
  purulent-sputum: 0.42
  respiratory-distress: 0.17
  rhinorrhea: 0.15
  rhonchi: 0.17
  rib-pain: 0.08
  rigors: 0.22
  rusty-sputum: 0.1
  sharp-chest-pain: 0.17
  sore-throat: 0.17
  sweating: 0.3
  tachycardia: {rate: 0.456, source: NHAMCS 2016-2021 without 2019, n: 90}  # written as 0.42
  tachypnea: {rate: 0.293, source: NHAMCS 2016-2021 without 2019, n: 94}  # written as 0.42
  unilateral-chest-pain: 0.28
  unilateral-decreased-breath-sounds: 0.17
  upper-back-pain: 0.07
  vomiting: 0.12
  wheezing: 0.17
