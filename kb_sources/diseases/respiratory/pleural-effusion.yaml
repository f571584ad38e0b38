# yaml-language-server: $schema=../../schema/disease.json
# Its numbers are a weighted mean of its subtypes', adjusted for patients who are of none of them.
name: Pleural effusion
synonyms: [fluid on the lung, hydrothorax, transudative pleural effusion, exudative pleural effusion]
icd10cm: [J90]
prior: 0.000081  # its codes mostly count patients of other entries
ages: {"<15": 0.34, 15-44: 0.41, 45-64: 1.1, 65+: 2.1}
usual_ages: {from: 5, to: 86}
sexes: {male: 1.1, female: 0.85}
urgency: urgent
course: acute
risks:
  asbestos-exposure: 1.8
  aspiration-risk: 1.8
  chemotherapy: 2.5
  chest-trauma: 1.7
  heavy-alcohol-use: 1.5
  heavy-smoking: 1.6
  injection-drug-use: 1.6
  known-blood-cancer: 2.3
  known-breast-cancer: 2.9
  known-cancer: 2.6
  known-cirrhosis: 4
  known-gynecologic-cancer: 2.5
  known-heart-failure: 4
  known-immunocompromise: 1.4
  known-lung-cancer: 5.2
  known-metastatic-cancer: 4.9
  poor-dentition: 1.5
  prior-lung-surgery: 2.9
  recent-antibiotics: 1.6
  recent-pneumonia: 4.8
findings:
  abscess-on-imaging: 0.14
  adenocarcinoma-histology: 0.22
  anemia: 0.34
  anorexia: 0.39
  antibiotic-failure: 0.2
  atelectasis: 0.41
  bacteria-isolated: 0.19
  bilateral-pleural-effusions: 0.22
  bloody-pleural-fluid: 0.22
  chest-dullness: 0.75
  chest-pain: 0.42
  chest-tightness: 0.15
  chills: 0.18
  cough: 0.5
  course-days: 0.39
  course-months: 0.14
  course-weeks: 0.41
  decreased-breath-sounds: 0.85
  decreased-fremitus: 0.45
  distant-metastases: 0.19
  dry-cough: 0.26
  dyspnea: 0.79
  exertional-dyspnea: 0.55
  exudative-effusion: 0.62
  fatigue: 0.47
  fdg-avid-lesion: 0.24
  fever: 0.28
  focal-crackles: 0.12
  generalized-weakness: 0.19
  gram-positive-cocci: 0.18
  high-ca-125: 0.15
  high-cea: 0.18
  high-crp: 0.71
  high-esr: 0.27
  high-fever: {probability: 0.01, source: NHAMCS 2016-2021 without 2019, n: 31}  # written as 0.12
  high-ldh: 0.29
  high-procalcitonin: 0.25
  hilar-lymphadenopathy: 0.17
  hypoalbuminemia: 0.42
  hypoxemia: {rate: 0.24, source: NHAMCS 2016-2021 without 2019, n: 32}  # written as 0.41
  ill-appearance: 0.15
  left-pleural-effusion: 0.32
  left-shift: 0.12
  leg-edema: 0.2
  leukocytosis: 0.36
  lobar-consolidation: 0.31
  loculated-effusion: 0.14
  lung-mass: 0.15
  lung-metastases: 0.11
  lymphocytic-effusion: 0.33
  malaise: 0.36
  malignant-effusion-cytology: 0.14
  massive-pleural-effusion: 0.15
  neutrophilia: 0.32
  night-sweats: 0.16
  orthopnea: 0.22
  pleural-effusion: 0.95
  pleural-thickening: 0.2
  pleuritic-chest-pain: 0.32
  productive-cough: 0.25
  progressive-dyspnea: 0.33
  prolonged-fever: 0.11
  purulent-pleural-fluid: 0.06
  purulent-sputum: 0.16
  reduced-chest-expansion: 0.3
  tachycardia: {rate: 0.186, source: NHAMCS 2016-2021 without 2019, n: 32}  # written as 0.42
  tachypnea: {rate: 0.22, source: NHAMCS 2016-2021 without 2019, n: 31}  # written as 0.45
  thrombocytosis: 0.13
  ttf-1-positive: 0.12
  unilateral-chest-pain: 0.27
  unilateral-decreased-breath-sounds: 0.66
  weight-loss: 0.35
