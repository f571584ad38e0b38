# yaml-language-server: $schema=../../schema/disease.json
name: Ectopic thyroid
synonyms: [lingual thyroid, thyroid ectopia, ectopic thyroid tissue, ectopic goiter]
icd10cm: [Q89.2]
expected: 0.0000012
ages: {"<15": 1, 15-44: 1.3, 45-64: 1, 65+: 0.6}
usual_ages: {from: 4, to: 72}
sexes: {male: 1, female: 4}
urgency: routine
course: chronic
causes:
  hypothyroidism: 0.4
findings:
  absent-or-ectopic-thyroid: 0.8
  calcified-mass: 0.1
  circumscribed-mass: 0.58
  cough: 0.1
  course-days: 0.03
  course-hours: 0.01
  course-months: 0.78
  course-weeks: 0.12
  dysphagia: 0.38
  dyspnea: 0.15
  fatigue: 0.13
  follicular-thyroid-cytology: 0.28
  globus: 0.3
  high-tsh: 0.42
  hoarseness: 0.1
  hypervascular-mass: 0.35
  incidental-presentation: 0.28
  lateral-neck-mass: 0.12
  low-thyroid-hormone: 0.22
  mass-moves-with-swallowing: 0.17
  mediastinal-mass: 0.13
  midline-neck-mass: 0.28
  muffled-voice: 0.13
  oral-mass: 0.35
  painless-mass: 0.45
  slow-growing-mass: 0.38
  snoring: 0.12
  submandibular-swelling: 0.09
  thyroid-tissue-elsewhere: 0.85
