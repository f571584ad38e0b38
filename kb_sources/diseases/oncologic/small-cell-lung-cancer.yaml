# yaml-language-server: $schema=../../schema/disease.json
name: Small cell lung cancer
synonyms: [small cell lung carcinoma, SCLC, oat cell carcinoma, small cell carcinoma of the lung]
mondo: MONDO:0008433
icd10cm: [C34]
prior: 0.00015
ages: {"<15": 0.001, 15-44: 0.05, 45-64: 1.4, 65+: 3.5}
urgency: urgent
course: chronic
broader: lung-cancer
causes:
  syndrome-of-inappropriate-antidiuresis: 0.14
  superior-vena-cava-syndrome: 0.1
  ectopic-acth-syndrome: 0.03
  lambert-eaton-myasthenic-syndrome: 0.03
  brain-metastases: 0.17
  liver-metastases: 0.28
  bone-metastases: 0.25
  limbic-encephalitis: 0.01
risks:
  smoking: 3.2
  heavy-smoking: 7.5
  known-copd: 4
findings:
  adrenal-mass: 0.15
  anorexia: 0.42
  atelectasis: 0.27
  bone-metastases: 0.27
  bone-pain: 0.2
  brain-metastases: 0.17
  cd56-positive: 0.9
  central-lung-mass: 0.76
  chest-pain: 0.38
  chronic-cough: 0.42
  confusion: 0.12
  cough: 0.68
  course-days: 0.13
  course-hours: 0.02
  course-months: 0.33
  course-weeks: 0.52
  dysphagia: 0.08
  dyspnea: 0.6
  endobronchial-lesion: 0.42
  fatigue: 0.55
  fdg-avid-lesion: 0.93
  generalized-weakness: 0.3
  headache: 0.14
  hemoptysis: 0.24
  hepatomegaly: 0.14
  high-ldh: 0.55
  high-mitotic-activity: 0.9
  high-nse: 0.75
  hilar-lymphadenopathy: 0.87
  hoarseness: 0.14
  hyponatremia: 0.27
  liver-metastases: 0.3
  lung-carcinoma-histology: 0.92
  lung-mass: 0.88
  mediastinal-mass: 0.42
  neuroendocrine-markers: 0.85
  onconeural-antibody: 0.08
  pleural-effusion: 0.3
  small-cell-histology: 0.9
  small-round-blue-cells: 0.55
  supraclavicular-lymphadenopathy: 0.22
  svc-syndrome: 0.11
  ttf-1-positive: 0.85
  tumor-necrosis: 0.55
  weight-loss: 0.55
  wheezing: 0.14
