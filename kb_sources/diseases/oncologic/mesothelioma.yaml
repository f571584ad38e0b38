# yaml-language-server: $schema=../../schema/disease.json
name: Mesothelioma
synonyms: [malignant mesothelioma, malignant pleural mesothelioma, peritoneal mesothelioma, epithelioid mesothelioma]
mondo: MONDO:0005065
icd10cm: [C45]
expected: 0.00005
ages: {"<15": 0.001, 15-44: 0.05, 45-64: 0.7, 65+: 4.6}
sexes: {male: 4, female: 1}
urgency: urgent
course: chronic
causes:
  malignant-pleural-effusion: 0.7
risks:
  asbestos-exposure: 70
  dust-fume-exposure: 4
  chest-radiation: 3
findings:
  abdominal-distension: 0.14
  abdominal-pain: 0.12
  anemia: 0.32
  anorexia: 0.3
  asbestos-bodies: 0.22
  ascites: 0.13
  atelectasis: 0.3
  back-pain: 0.1
  bloody-pleural-fluid: 0.42
  calretinin-positive: 0.92
  chest-dullness: 0.6
  chest-pain: 0.6
  chest-wall-mass: 0.08
  ck7-positive: 0.65
  clubbing: 0.06
  cough: 0.42
  course-days: 0.06
  course-hours: 0.01
  course-months: 0.58
  course-weeks: 0.35
  cytokeratin-positive: 0.88
  decreased-fremitus: 0.35
  dry-cough: 0.35
  dyspnea: 0.75
  early-satiety: 0.1
  epithelioid-tumor-cells: 0.68
  exertional-dyspnea: 0.62
  exudative-effusion: 0.75
  fatigue: 0.48
  fdg-avid-lesion: 0.85
  fever: 0.12
  high-ca-125: 0.35
  high-crp: 0.5
  hilar-lymphadenopathy: 0.28
  hypoalbuminemia: 0.3
  hypoxemia: 0.2
  local-invasion: 0.3
  loculated-effusion: 0.25
  lymphocytic-effusion: 0.45
  malignant-effusion-cytology: 0.35
  massive-pleural-effusion: 0.38
  mesothelial-tumor-histology: 0.9
  night-sweats: 0.17
  pericardial-effusion: 0.08
  peritoneal-nodules: 0.13
  pleural-effusion: 0.8
  pleural-plaques: 0.38
  pleural-thickening: 0.8
  pleuritic-chest-pain: 0.22
  pneumothorax-on-imaging: 0.04
  progressive-dyspnea: 0.55
  reduced-chest-expansion: 0.3
  restrictive-spirometry: 0.5
  shoulder-pain: 0.1
  spindle-cells: 0.25
  thrombocytosis: 0.32
  unilateral-chest-pain: 0.45
  unilateral-decreased-breath-sounds: 0.62
  vimentin-positive: 0.45
  weight-loss: 0.5
  wt1-positive: 0.8
