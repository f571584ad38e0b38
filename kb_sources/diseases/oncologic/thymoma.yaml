# yaml-language-server: $schema=../../schema/disease.json
name: Thymoma
synonyms: [thymic epithelial tumor, invasive thymoma, thymic tumor, malignant thymoma]
mondo: MONDO:0006456
icd10cm: [C37, D15.0]
expected: 0.000012
ages: {"<15": 0.03, 15-44: 0.5, 45-64: 1.7, 65+: 2}
usual_ages: {from: 30, to: 78}
urgency: routine
course: chronic
causes:
  myasthenia-gravis: 0.35
  pure-red-cell-aplasia: 0.04
  superior-vena-cava-syndrome: 0.05
risks:
  asian-ancestry: 2
findings:
  absent-erythroid-precursors: 0.04
  achr-antibody: 0.42
  ana-positive: 0.2
  anemia: 0.11
  anterior-mediastinal-mass: 0.94
  bulbar-weakness: 0.14
  calcified-mass: 0.2
  cd3-positive: 0.58
  chest-pain: 0.3
  chest-tightness: 0.17
  chronic-diarrhea: 0.03
  circumscribed-mass: 0.62
  cough: 0.28
  course-days: 0.06
  course-hours: 0.02
  course-months: 0.6
  course-weeks: 0.24
  cytokeratin-positive: 0.88
  decremental-response: 0.25
  diplopia: 0.22
  dog1-kit-positive: 0.03
  dysarthria: 0.12
  dysphagia: 0.16
  dyspnea: 0.32
  elevated-hemidiaphragm: 0.05
  exertional-dyspnea: 0.22
  facial-swelling: 0.05
  fatigable-weakness: 0.3
  fatigue: 0.32
  fdg-avid-lesion: 0.68
  fever: 0.07
  heterogeneous-mass: 0.35
  hoarseness: 0.04
  incidental-presentation: 0.38
  local-invasion: 0.28
  low-igg: 0.06
  muscle-weakness: 0.32
  night-sweats: 0.06
  p40-p63-positive: 0.75
  pericardial-effusion: 0.07
  pleural-effusion: 0.1
  pleural-thickening: 0.11
  ptosis: 0.28
  recurrent-infections: 0.06
  respiratory-muscle-weakness: 0.05
  reticulocytopenia: 0.04
  solid-cystic-mass: 0.17
  spindle-cells: 0.28
  svc-syndrome: 0.06
  thymic-epithelial-histology: 0.93
  thymic-mass: 0.88
  weight-loss: 0.14
  widened-mediastinum: 0.42
