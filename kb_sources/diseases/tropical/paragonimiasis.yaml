# yaml-language-server: $schema=../../schema/disease.json
name: Paragonimiasis
synonyms:
  - lung fluke infection
  - Paragonimus westermani infection
  - pulmonary paragonimiasis
  - endemic hemoptysis
mondo: MONDO:0005895
icd10cm: [B66.4]
expected: 0.0000002
ages: {"<15": 0.8, 15-44: 1.3, 45-64: 1.2, 65+: 0.6}
usual_ages: {from: 9, to: 66}
sexes: {male: 1.6, female: 1}
urgency: routine
course: chronic
risks:
  asian-ancestry: 6
  immigrant: 12
  raw-freshwater-food: 1000
  raw-shellfish: 20
  southeast-asia-stay: 60
findings:
  abdominal-pain: 0.17
  anorexia: 0.17
  antibiotic-failure: 0.28
  brain-lesion: 0.06
  chest-tightness: 0.17
  chronic-cough: 0.58
  cough: 0.78
  course-days: 0.07
  course-months: 0.6
  course-weeks: 0.33
  decreased-breath-sounds: 0.3
  diarrhea: 0.09
  dyspnea: 0.38
  eosinophilia: 0.8
  exudative-effusion: 0.42
  fatigue: 0.32
  fever: 0.32
  ground-glass-opacities: 0.2
  headache: 0.11
  hemoptysis: 0.52
  high-crp: 0.3
  high-esr: 0.4
  high-ige: 0.72
  lavage-eosinophilia: 0.25
  leukocytosis: 0.38
  lung-cavity: 0.27
  lung-cysts: 0.14
  lung-mass: 0.12
  lung-nodule: 0.48
  malaise: 0.25
  marked-eosinophilia: 0.48
  migratory-infiltrates: 0.14
  night-sweats: 0.12
  paragonimus: 0.93
  pericardial-effusion: 0.05
  pleural-effusion: 0.52
  pleural-thickening: 0.17
  pleuritic-chest-pain: 0.42
  pneumothorax-on-imaging: 0.15
  productive-cough: 0.48
  pulmonary-infiltrate: 0.48
  rusty-sputum: 0.32
  seizure: 0.06
  stool-parasites: 0.12
  subcutaneous-nodules: 0.12
  tissue-eosinophilia: 0.25
  urticaria: 0.07
  weight-loss: 0.22
