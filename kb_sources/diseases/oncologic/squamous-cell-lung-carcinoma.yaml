# yaml-language-server: $schema=../../schema/disease.json
name: Squamous cell lung carcinoma
synonyms: [squamous cell carcinoma of the lung, lung squamous cell cancer, epidermoid carcinoma of the lung]
mondo: MONDO:0005097
icd10cm: [C34]
expected: 0.00025
ages: {"<15": 0.001, 15-44: 0.04, 45-64: 1.1, 65+: 4}
usual_ages: {from: 52, to: 84}
sexes: {male: 2, female: 1}
urgency: urgent
course: chronic
broader: lung-cancer
causes:
  hypercalcemia-of-malignancy: 0.12
  atelectasis: 0.28
  bone-metastases: 0.14
risks:
  smoking: 3.2
  heavy-smoking: 7.5
  known-copd: 4
  asbestos-exposure: 2.5
findings:
  adrenal-mass: 0.07
  anemia: 0.35
  anorexia: 0.32
  antibiotic-failure: 0.17
  atelectasis: 0.35
  bone-metastases: 0.14
  bone-pain: 0.12
  brain-metastases: 0.07
  central-lung-mass: 0.65
  chest-pain: 0.35
  chronic-cough: 0.55
  clubbing: 0.2
  confusion: 0.06
  constipation: 0.09
  cough: 0.75
  course-days: 0.09
  course-hours: 0.02
  course-months: 0.55
  course-weeks: 0.34
  cytokeratin-positive: 0.9
  distant-metastases: 0.35
  dysphagia: 0.06
  dyspnea: 0.52
  emphysema-on-imaging: 0.42
  endobronchial-lesion: 0.6
  exertional-dyspnea: 0.42
  fatigue: 0.42
  fdg-avid-lesion: 0.93
  fever: 0.16
  generalized-weakness: 0.19
  hemoptysis: 0.42
  heterogeneous-mass: 0.2
  high-cea: 0.28
  high-crp: 0.5
  high-mitotic-activity: 0.2
  high-pthrp: 0.13
  high-scc-antigen: 0.52
  hilar-lymphadenopathy: 0.55
  hoarseness: 0.1
  hypercalcemia: 0.16
  hypoalbuminemia: 0.28
  infiltrative-mass: 0.2
  leukocytosis: 0.28
  liver-metastases: 0.09
  lobar-consolidation: 0.2
  local-invasion: 0.32
  localized-wheeze: 0.15
  low-pth: 0.12
  lung-carcinoma-histology: 0.9
  lung-cavity: 0.22
  lung-mass: 0.9
  lymphovascular-invasion: 0.12
  massive-hemoptysis: 0.04
  night-sweats: 0.1
  nodal-metastases: 0.45
  nonresolving-pneumonia: 0.25
  nuclear-pleomorphism: 0.2
  obstructive-spirometry: 0.45
  p40-p63-positive: 0.92
  pleural-effusion: 0.17
  productive-cough: 0.42
  purulent-sputum: 0.14
  restricted-diffusion: 0.08
  shoulder-pain: 0.09
  spiculated-lung-lesion: 0.35
  squamous-carcinoma-histology: 0.94
  supraclavicular-lymphadenopathy: 0.1
  svc-syndrome: 0.03
  thrombocytosis: 0.17
  tumor-necrosis: 0.45
  unilateral-decreased-breath-sounds: 0.3
  weight-loss: 0.5
  wheezing: 0.17
