# yaml-language-server: $schema=../../schema/disease.json
name: Nontoxic goiter
synonyms: [simple goiter, nontoxic multinodular goiter, colloid goiter, endemic goiter, euthyroid goiter, substernal goiter, goiter, multinodular goiter]
mondo: MONDO:0001658
icd10cm: [E04.0, E04.2, E04.9, E01.0, E01.1, E01.2]
expected: 0.00015
ages: {"<15": 0.1, 15-44: 0.7, 45-64: 1.5, 65+: 1.5}
usual_ages: {from: 22, to: 77}
sexes: {male: 1, female: 4}
urgency: routine
course: chronic
risks:
  family-thyroid-disease: 3
  immigrant: 3
  lithium-use: 3
  neck-radiation: 3
findings:
  bland-cytology: 0.35
  calcified-mass: 0.2
  choking-episode: 0.08
  cold-thyroid-nodule: 0.25
  cough: 0.12
  course-days: 0.02
  course-months: 0.9
  course-weeks: 0.08
  cystic-neck-mass: 0.1
  diffuse-goiter: 0.25
  dysphagia: 0.25
  dysphagia-solids: 0.15
  dyspnea: 0.2
  facial-plethora: 0.04
  flattened-flow-volume-loop: 0.12
  globus: 0.28
  goiter: 0.95
  gradual-onset: 0.65
  heterogeneous-thyroid: 0.5
  high-thyroglobulin: 0.35
  hoarseness: 0.08
  incidental-presentation: 0.3
  mass-moves-with-swallowing: 0.62
  mediastinal-mass: 0.12
  midline-neck-mass: 0.3
  multinodular-goiter: 0.65
  neck-mass: 0.7
  neck-pain: 0.07
  orthopnea: 0.07
  painless-mass: 0.55
  progressive-course: 0.33
  retrosternal-goiter: 0.2
  slow-growing-mass: 0.55
  snoring: 0.1
  stridor: 0.05
  svc-syndrome: 0.03
  symptoms-worse-lying-down: 0.12
  throat-clearing: 0.08
  throat-tightness: 0.2
  thyroid-nodule: 0.55
  tracheal-deviation: 0.27
  tracheal-narrowing: 0.18
