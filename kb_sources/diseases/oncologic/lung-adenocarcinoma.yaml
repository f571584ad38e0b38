# yaml-language-server: $schema=../../schema/disease.json
name: Lung adenocarcinoma
synonyms: [adenocarcinoma of the lung, pulmonary adenocarcinoma, bronchioloalveolar carcinoma, invasive mucinous adenocarcinoma of the lung]
mondo: MONDO:0005061
icd10cm: [C34]
prior: 0.00045
ages: {"<15": 0.001, 15-44: 0.1, 45-64: 1.3, 65+: 3.6}
urgency: urgent
course: chronic
broader: lung-cancer
causes:
  malignant-pleural-effusion: 0.18
  brain-metastases: 0.15
  bone-metastases: 0.22
  hypertrophic-osteoarthropathy: 0.03
  pulmonary-embolism: 0.05
risks:
  smoking: 2.8
  heavy-smoking: 4
  known-copd: 2.5
  asbestos-exposure: 2.5
  secondhand-smoke: 1.3
  known-interstitial-lung-disease: 4
findings:
  adenocarcinoma-histology: 0.94
  adrenal-mass: 0.1
  alk-positive: 0.05
  anemia: 0.25
  anorexia: 0.25
  back-pain: 0.14
  bone-metastases: 0.23
  bone-pain: 0.17
  brain-metastases: 0.16
  chest-pain: 0.3
  chronic-cough: 0.42
  ck7-positive: 0.9
  clubbing: 0.13
  cough: 0.58
  course-days: 0.08
  course-hours: 0.02
  course-months: 0.58
  course-weeks: 0.32
  decreased-breath-sounds: 0.25
  dry-cough: 0.32
  dyspnea: 0.45
  exertional-dyspnea: 0.38
  fatigue: 0.4
  fdg-avid-lesion: 0.88
  ground-glass-opacities: 0.24
  headache: 0.1
  hemoptysis: 0.17
  high-cea: 0.55
  hilar-lymphadenopathy: 0.48
  hoarseness: 0.05
  incidental-presentation: 0.25
  kras-mutation: 0.27
  liver-metastases: 0.09
  lung-carcinoma-histology: 0.88
  lung-driver-mutation: 0.28
  lung-mass: 0.68
  lung-nodule: 0.45
  malignant-effusion-cytology: 0.18
  multiple-lung-nodules: 0.22
  nodal-metastases: 0.45
  nonresolving-pneumonia: 0.11
  pleural-effusion: 0.27
  septal-thickening: 0.08
  spiculated-lung-lesion: 0.58
  supraclavicular-lymphadenopathy: 0.13
  ttf-1-positive: 0.82
  weight-loss: 0.4
