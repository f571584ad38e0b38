# yaml-language-server: $schema=../../schema/disease.json
name: Pulmonary metastases
synonyms: [lung metastases, secondary lung cancer, metastatic disease to the lungs, lymphangitic carcinomatosis, lung mets]
icd10cm: [C78.0]
prior: 0.00035
ages: {"<15": 0.04, 15-44: 0.2, 45-64: 1.3, 65+: 3.2}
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
  anemia: 0.38
  anorexia: 0.32
  bone-metastases: 0.22
  cavitating-nodules: 0.05
  chest-pain: 0.18
  cough: 0.42
  course-days: 0.11
  course-hours: 0.02
  course-months: 0.42
  course-weeks: 0.39
  dry-cough: 0.3
  dyspnea: 0.45
  fatigue: 0.48
  fdg-avid-lesion: 0.8
  hemoptysis: 0.11
  high-cea: 0.3
  high-ldh: 0.32
  hilar-lymphadenopathy: 0.32
  hypoxemia: 0.18
  incidental-presentation: 0.42
  known-cancer: 0.85
  liver-metastases: 0.27
  lung-mass: 0.27
  lung-metastases: 0.93
  lung-nodule: 0.88
  metastatic-carcinoma-histology: 0.78
  multiple-lung-nodules: 0.85
  pleural-effusion: 0.25
  progressive-dyspnea: 0.3
  septal-thickening: 0.13
  tachypnea: 0.16
  weight-loss: 0.42
