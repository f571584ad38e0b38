# yaml-language-server: $schema=../../schema/disease.json
name: Follicular thyroid adenoma
synonyms: [thyroid adenoma, follicular adenoma, Hurthle cell adenoma]
mondo: MONDO:0005032
icd10cm: [D34]
expected: 0.000035
ages: {"<15": 0.08, 15-44: 1.1, 45-64: 1.5, 65+: 1}
usual_ages: {from: 22, to: 73}
sexes: {male: 1, female: 4}
urgency: routine
course: chronic
causes:
  hyperthyroidism: 0.06
risks:
  neck-radiation: 3
  family-thyroid-disease: 1.6
findings:
  bland-cytology: 0.72
  circumscribed-mass: 0.78
  cold-thyroid-nodule: 0.68
  course-days: 0.03
  course-hours: 0.01
  course-months: 0.75
  course-weeks: 0.12
  dysphagia: 0.1
  follicular-thyroid-cytology: 0.88
  globus: 0.13
  goiter: 0.24
  high-thyroglobulin: 0.4
  high-thyroid-hormone: 0.05
  hoarseness: 0.04
  hot-thyroid-nodule: 0.1
  hypervascular-mass: 0.25
  incidental-presentation: 0.42
  kras-mutation: 0.25
  low-tsh: 0.09
  mass-moves-with-swallowing: 0.62
  midline-neck-mass: 0.15
  mobile-mass: 0.42
  neck-mass: 0.58
  neck-pain: 0.05
  oncocytic-cells: 0.17
  painless-mass: 0.58
  pax8-positive: 0.7
  slow-growing-mass: 0.5
  solid-cystic-mass: 0.25
  suspicious-thyroid-ultrasound: 0.15
  thyroid-nodule: 0.95
  tracheal-deviation: 0.08
  ttf-1-positive: 0.8
