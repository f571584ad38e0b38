# yaml-language-server: $schema=../../schema/disease.json
name: Pleuropulmonary blastoma
synonyms: [pleuropulmonary blastoma type II, pleuropulmonary blastoma type III, cystic pleuropulmonary blastoma]
mondo: MONDO:0011014
icd10cm: [C34]
expected: 0.0000002
ages: {"<15": 6, 15-44: 0.05, 45-64: 0.01, 65+: 0.01}
usual_ages: {from: 0.2, to: 8}
urgency: urgent
course: chronic
broader: lung-cancer
risks:
  family-cancer: 2
findings:
  anemia: 0.25
  anorexia: 0.2
  chest-pain: 0.22
  cough: 0.68
  course-days: 0.3
  course-hours: 0.08
  course-months: 0.2
  course-weeks: 0.42
  desmin-positive: 0.48
  dicer1-mutation: 0.52
  dyspnea: 0.62
  fever: 0.48
  heterogeneous-mass: 0.52
  high-ldh: 0.28
  lung-cysts: 0.42
  lung-mass: 0.75
  malignant-histology: 0.75
  myogenin-positive: 0.32
  nonresolving-pneumonia: 0.28
  pleural-effusion: 0.38
  pneumothorax-on-imaging: 0.2
  respiratory-distress: 0.48
  rhabdomyoblasts: 0.42
  small-round-blue-cells: 0.58
  solid-cystic-mass: 0.48
  spindle-cells: 0.55
  tachypnea: 0.48
  tracheal-deviation: 0.52
  tumor-necrosis: 0.32
  unilateral-decreased-breath-sounds: 0.68
  vimentin-positive: 0.48
  weight-loss: 0.18
