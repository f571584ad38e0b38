# yaml-language-server: $schema=../../schema/disease.json
name: Benign thyroid nodule
synonyms: [thyroid nodule, colloid nodule, thyroid cyst, solitary thyroid nodule]
icd10cm: [E04.1]
expected: 0.00006
ages: {"<15": 0.05, 15-44: 0.9, 45-64: 1.5, 65+: 1.2}
usual_ages: {from: 24, to: 78}
sexes: {male: 1, female: 4}
urgency: routine
course: chronic
risks:
  family-thyroid-disease: 2
  neck-radiation: 3
findings:
  anxiety: 0.1
  bland-cytology: 0.8
  calcified-mass: 0.08
  circumscribed-mass: 0.55
  cold-thyroid-nodule: 0.45
  course-days: 0.06
  course-months: 0.76
  course-weeks: 0.18
  cystic-mass: 0.25
  cystic-neck-mass: 0.15
  dysphagia: 0.1
  follicular-thyroid-cytology: 0.2
  globus: 0.18
  goiter: 0.18
  gradual-onset: 0.35
  hard-thyroid-nodule: 0.06
  hoarseness: 0.03
  incidental-presentation: 0.52
  lateral-neck-mass: 0.12
  mass-moves-with-swallowing: 0.6
  midline-neck-mass: 0.2
  mobile-mass: 0.38
  multinodular-goiter: 0.12
  neck-mass: 0.65
  neck-pain: 0.05
  painless-mass: 0.58
  slow-growing-mass: 0.35
  solid-cystic-mass: 0.3
  suspicious-thyroid-ultrasound: 0.08
  throat-clearing: 0.06
  throat-tightness: 0.08
  thyroid-nodule: 0.95
