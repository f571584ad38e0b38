# yaml-language-server: $schema=../../schema/disease.json
name: Pulmonary metastases
synonyms: [lung metastases, secondary lung cancer, metastatic disease to the lungs, lymphangitic carcinomatosis, lung mets]
icd10cm: [C78.0]
expected: 0.00035
ages: {"<15": 0.04, 15-44: 0.2, 45-64: 1.3, 65+: 3.2}
usual_ages: {from: 32, to: 83}
urgency: urgent
course: chronic
causes:
  malignant-pleural-effusion: 0.18
risks:
  known-colorectal-cancer: 18
  known-breast-cancer: 9
  known-kidney-or-bladder-cancer: 16
  known-melanoma: 12
  known-head-neck-cancer: 14
  known-gynecologic-cancer: 8
  known-metastatic-cancer: 22
findings:
  adenocarcinoma-histology: 0.48
  anemia: 0.38
  anorexia: 0.32
  atelectasis: 0.14
  bone-metastases: 0.22
  brain-metastases: 0.1
  cavitating-nodules: 0.05
  cdx2-positive: 0.2
  chest-pain: 0.18
  cough: 0.42
  course-days: 0.11
  course-hours: 0.02
  course-months: 0.42
  course-weeks: 0.39
  crackles: 0.14
  decreased-breath-sounds: 0.22
  dry-cough: 0.3
  dyspnea: 0.45
  endobronchial-lesion: 0.04
  exertional-dyspnea: 0.38
  fatigue: 0.48
  fdg-avid-lesion: 0.8
  generalized-weakness: 0.25
  hemoptysis: 0.11
  high-cea: 0.3
  high-crp: 0.4
  high-ldh: 0.32
  hilar-lymphadenopathy: 0.32
  hypoalbuminemia: 0.3
  hypoxemia: 0.18
  incidental-presentation: 0.42
  interstitial-opacities: 0.14
  known-cancer: 0.85
  liver-metastases: 0.27
  lung-mass: 0.27
  lung-metastases: 0.93
  lung-nodule: 0.88
  malaise: 0.17
  malignant-effusion-cytology: 0.12
  metastatic-carcinoma-histology: 0.78
  multiple-lung-nodules: 0.85
  pleural-effusion: 0.25
  pleuritic-chest-pain: 0.1
  pneumothorax-on-imaging: 0.02
  productive-cough: 0.14
  progressive-dyspnea: 0.3
  septal-thickening: 0.13
  tachycardia: 0.2
  tachypnea: 0.16
  weight-loss: 0.42
