# yaml-language-server: $schema=../../schema/disease.json
name: Bronchial carcinoid tumor
synonyms: [pulmonary carcinoid, lung carcinoid, typical carcinoid of the lung, atypical carcinoid of the lung, lung neuroendocrine tumor]
mondo: MONDO:0006041
icd10cm: [C7A.090, D3A.090]
expected: 0.000012
ages: {"<15": 0.08, 15-44: 0.7, 45-64: 1.6, 65+: 1.7}
usual_ages: {from: 23, to: 77}
sexes: {male: 1, female: 1.5}
urgency: routine
course: chronic
broader: neuroendocrine-tumor
causes:
  atelectasis: 0.25
  ectopic-acth-syndrome: 0.04
  carcinoid-syndrome: 0.03
risks:
  known-endocrine-neoplasia: 15
findings:
  atelectasis: 0.35
  bland-cytology: 0.68
  bronchial-dilation: 0.12
  calcified-mass: 0.16
  cd56-positive: 0.8
  central-lung-mass: 0.48
  chest-pain: 0.17
  chronic-cough: 0.35
  circumscribed-mass: 0.55
  cough: 0.52
  course-days: 0.07
  course-hours: 0.03
  course-months: 0.72
  course-weeks: 0.18
  cytokeratin-positive: 0.7
  diarrhea: 0.05
  dyspnea: 0.32
  endobronchial-lesion: 0.68
  exertional-dyspnea: 0.22
  fdg-avid-lesion: 0.5
  fever: 0.14
  flushing: 0.05
  hemoptysis: 0.32
  high-5-hiaa: 0.08
  high-acth: 0.04
  high-chromogranin: 0.45
  hilar-lymphadenopathy: 0.12
  hypervascular-mass: 0.45
  incidental-presentation: 0.3
  lobar-consolidation: 0.2
  localized-wheeze: 0.2
  lung-nodule: 0.45
  moon-face: 0.03
  mucoid-impaction: 0.12
  neuroendocrine-markers: 0.92
  neuroendocrine-tumor: 0.93
  nonresolving-pneumonia: 0.22
  obstructive-spirometry: 0.2
  organoid-nests: 0.8
  productive-cough: 0.2
  recurrent-respiratory-infections: 0.32
  somatostatin-receptor-uptake: 0.75
  spindle-cells: 0.2
  ttf-1-positive: 0.42
  unilateral-decreased-breath-sounds: 0.25
  unilateral-hyperlucent-lung: 0.05
  weight-loss: 0.08
  wheezing: 0.25
