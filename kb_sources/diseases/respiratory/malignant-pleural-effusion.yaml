# yaml-language-server: $schema=../../schema/disease.json
name: Malignant pleural effusion
synonyms:
  - pleural carcinomatosis
  - pleural metastases
  - malignant pleurisy
  - carcinomatous pleuritis
icd10cm: [J91.0, C78.2]
expected: 0.0004
ages: {"<15": 0.02, 15-44: 0.2, 45-64: 1.3, 65+: 3.2}
usual_ages: {from: 44, to: 86}
sexes: {male: 0.9, female: 1}
urgency: urgent
course: chronic
broader: pleural-effusion
risks:
  asbestos-exposure: 4
  chemotherapy: 8
  heavy-smoking: 3
  known-blood-cancer: 5
  known-breast-cancer: 12
  known-cancer: 9
  known-gynecologic-cancer: 8
  known-lung-cancer: 45
  known-metastatic-cancer: 40
findings:
  adenocarcinoma-histology: 0.52
  anemia: 0.45
  anorexia: 0.45
  ascites: 0.1
  atelectasis: 0.48
  bilateral-pleural-effusions: 0.14
  bloody-pleural-fluid: 0.5
  cachexia: 0.2
  chest-dullness: 0.8
  chest-pain: 0.38
  chest-tightness: 0.25
  clubbing: 0.07
  course-days: 0.22
  course-hours: 0.03
  course-months: 0.23
  course-weeks: 0.52
  decreased-breath-sounds: 0.88
  decreased-fremitus: 0.52
  distant-metastases: 0.45
  dry-cough: 0.45
  dyspnea: 0.88
  early-satiety: 0.08
  exercise-intolerance: 0.3
  exertional-dyspnea: 0.72
  exudative-effusion: 0.93
  fatigue: 0.6
  fdg-avid-lesion: 0.55
  fever: 0.1
  generalized-weakness: 0.3
  hemoptysis: 0.08
  high-ca-125: 0.35
  high-cea: 0.42
  high-crp: 0.55
  high-ldh: 0.42
  hilar-lymphadenopathy: 0.38
  hypoalbuminemia: 0.4
  hypoxemia: 0.42
  left-pleural-effusion: 0.38
  loculated-effusion: 0.18
  lung-mass: 0.35
  lung-metastases: 0.25
  lymphocytic-effusion: 0.62
  malaise: 0.32
  malignant-effusion-cytology: 0.72
  massive-pleural-effusion: 0.45
  night-sweats: 0.1
  orthopnea: 0.22
  pericardial-effusion: 0.1
  pleural-effusion: 0.95
  pleural-thickening: 0.52
  pleuritic-chest-pain: 0.2
  progressive-dyspnea: 0.72
  reduced-chest-expansion: 0.38
  supraclavicular-lymphadenopathy: 0.12
  tachycardia: 0.35
  tachypnea: 0.42
  tracheal-deviation: 0.15
  ttf-1-positive: 0.28
  unilateral-chest-pain: 0.25
  unilateral-decreased-breath-sounds: 0.75
  weight-loss: 0.52
