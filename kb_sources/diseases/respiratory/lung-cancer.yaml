# yaml-language-server: $schema=../../schema/disease.json
name: Lung cancer
synonyms:
  - bronchogenic carcinoma
  - lung adenocarcinoma
  - lung carcinoma
  - non-small cell lung cancer
  - Pancoast tumor
  - small cell lung cancer
  - squamous cell carcinoma of the lung
mondo: MONDO:0008903
icd10cm: [C34]
icd9cm: ["162"]
urgency: urgent
course: chronic
causes:
  anemia-of-chronic-disease: 0.15
  cardiac-tamponade: 0.008
  community-acquired-pneumonia: 0.1
  deep-vein-thrombosis: 0.03
  pulmonary-embolism: 0.03
  syndrome-of-inappropriate-antidiuresis: 0.03
risks:
  asbestos-exposure: 4
  chest-radiation: 3
  family-cancer: 1.3
  heavy-smoking: 6
  known-copd: 3
  silica-exposure: 2
  smoking: 2.8
findings:
  anemia: 0.2
  anorexia: 0.5
  arm-pain: 0.2
  arm-weakness: 0.025
  atelectasis: 0.2
  back-pain: 0.2
  bone-metastases: 0.2
  bone-pain: 0.2
  brain-metastases: 0.2
  cachexia: 0.2
  chest-dullness: 0.2
  chest-pain: 0.5
  chronic-cough: 0.8
  clubbing: 0.2
  confusion: 0.2
  constipation: 0.025
  cough: 0.8
  course-days: 0.2
  course-months: 0.8
  course-weeks: 0.5
  dry-cough: 0.2
  dry-mouth: 0.025
  dysphagia: 0.025
  exertional-dyspnea: 0.5
  exudative-effusion: 0.2
  facial-plethora: 0.025
  facial-swelling: 0.025
  fatigue: 0.8
  generalized-weakness: 0.2
  headache: 0.2
  hemiparesis: 0.025
  hemoptysis: 0.5
  high-acth: 0.025
  high-pthrp: 0.025
  hilar-lymphadenopathy: 0.5
  hoarseness: 0.2
  horner-syndrome: 0.025
  hypercalcemia: 0.2
  hyponatremia: 0.2
  hypophosphatemia: 0.025
  hyporeflexia: 0.025
  hypoxemia: 0.2
  jugular-venous-distension: 0.025
  leg-weakness: 0.025
  liver-metastases: 0.025
  localized-wheeze: 0.2
  low-pth: 0.025
  lung-carcinoma-histology: 0.985
  lung-cavity: 0.025
  lung-mass: 0.8
  lung-nodule: 0.5
  mediastinal-mass: 0.025
  memory-loss: 0.025
  muscle-atrophy: 0.025
  muscle-weakness: 0.2
  nausea: 0.2
  nonresolving-pneumonia: 0.2
  pleural-effusion: 0.2
  pleuritic-chest-pain: 0.2
  productive-cough: 0.2
  progressive-dyspnea: 0.5
  proximal-weakness: 0.025
  ptosis: 0.025
  pulmonary-infiltrate: 0.2
  recent-pneumonia: 0.2
  recurrent-respiratory-infections: 0.2
  seizure: 0.025
  sensory-loss: 0.025
  severe-hyponatremia: 0.025
  shoulder-pain: 0.2
  supraclavicular-lymphadenopathy: 0.2
  svc-syndrome: 0.025
  unilateral-decreased-breath-sounds: 0.2
  upper-lobe-opacity: 0.2
  weight-loss: 0.8
