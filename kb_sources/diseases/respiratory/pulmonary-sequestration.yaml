# yaml-language-server: $schema=../../schema/disease.json
name: Pulmonary sequestration
synonyms:
  - bronchopulmonary sequestration
  - intralobar sequestration
  - extralobar sequestration
  - lung sequestration
mondo: MONDO:0017843
icd10cm: [Q33.2]
expected: 0.000006
ages: {"<15": 2, 15-44: 1.4, 45-64: 0.6, 65+: 0.15}
usual_ages: {from: 0.1, to: 60}
sexes: {male: 1.1, female: 1}
urgency: routine
course: relapsing
risks:
  recent-pneumonia: 8
findings:
  antibiotic-failure: 0.17
  back-pain: 0.09
  bronchial-dilation: 0.18
  chest-dullness: 0.17
  chest-pain: 0.25
  chills: 0.1
  chronic-cough: 0.3
  chronic-inflammatory-infiltrate: 0.55
  cough: 0.65
  course-days: 0.22
  course-hours: 0.06
  course-months: 0.5
  course-weeks: 0.22
  cystic-mass: 0.25
  dependent-segment-opacity: 0.52
  dyspnea: 0.2
  emphysema-on-imaging: 0.14
  fatigue: 0.14
  fever: 0.38
  focal-crackles: 0.28
  hemoptysis: 0.28
  high-ca-19-9: 0.15
  high-crp: 0.35
  incidental-presentation: 0.3
  left-pleural-effusion: 0.08
  leukocytosis: 0.28
  lobar-consolidation: 0.48
  lung-cavity-air-fluid-level: 0.14
  lung-cysts: 0.3
  lung-mass: 0.52
  massive-hemoptysis: 0.05
  multicystic-lung-lesion: 0.25
  nonresolving-pneumonia: 0.35
  pleuritic-chest-pain: 0.17
  posterior-mediastinal-mass: 0.08
  prenatal-detection: 0.25
  productive-cough: 0.48
  purulent-sputum: 0.3
  recurrent-respiratory-infections: 0.55
  respiratory-distress: 0.07
  solid-cystic-mass: 0.25
  symptoms-since-childhood: 0.18
  systemic-lung-artery: 0.95
  tachypnea: 0.12
  unilateral-decreased-breath-sounds: 0.25
  weight-loss: 0.06
