# yaml-language-server: $schema=../../schema/disease.json
name: Nontoxic goiter
synonyms: [simple goiter, nontoxic multinodular goiter, colloid goiter, endemic goiter, euthyroid goiter, substernal goiter]
mondo: MONDO:0001658
icd10cm: [E04.0, E04.2, E04.9, E01.0, E01.1, E01.2]
prior: 0.00015
ages: {"<15": 0.1, 15-44: 0.7, 45-64: 1.5, 65+: 1.5}
sexes: {male: 1, female: 4}
urgency: routine
course: chronic
risks:
  family-thyroid-disease: 3
  immigrant: 3
  lithium-use: 3
  neck-radiation: 3
findings:
  goiter: 0.95
  course-months: 0.9
  neck-mass: 0.7
  multinodular-goiter: 0.65
  mass-moves-with-swallowing: 0.62
  thyroid-nodule: 0.55
  slow-growing-mass: 0.55
  painless-mass: 0.55
  high-thyroglobulin: 0.35
  bland-cytology: 0.35
  incidental-presentation: 0.3
  globus: 0.28
  tracheal-deviation: 0.27
  diffuse-goiter: 0.25
  dysphagia: 0.25
  cold-thyroid-nodule: 0.25
  dyspnea: 0.2
  retrosternal-goiter: 0.2
  tracheal-narrowing: 0.18
  symptoms-worse-lying-down: 0.12
  cough: 0.12
  mediastinal-mass: 0.12
  cystic-neck-mass: 0.1
  course-weeks: 0.08
  hoarseness: 0.08
  stridor: 0.05
  svc-syndrome: 0.03
  course-days: 0.02
