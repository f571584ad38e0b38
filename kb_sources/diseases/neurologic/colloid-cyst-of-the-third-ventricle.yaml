# yaml-language-server: $schema=../../schema/disease.json
name: Colloid cyst of the third ventricle
synonyms: [colloid cyst, third ventricular colloid cyst, paraphyseal cyst]
mondo: MONDO:0012259
icd10cm: [Q04.6]
expected: 0.0000015
ages: {"<15": 0.2, 15-44: 1.5, 45-64: 1.3, 65+: 0.5}
usual_ages: {from: 14, to: 69}
urgency: urgent
course: relapsing
causes:
  obstructive-hydrocephalus: 0.55
findings:
  altered-mental-status: 0.22
  blurred-vision: 0.25
  ciliated-cyst-lining: 0.42
  circumscribed-mass: 0.48
  coma: 0.08
  course-days: 0.18
  course-hours: 0.15
  course-months: 0.45
  course-weeks: 0.2
  cystic-mass: 0.48
  diplopia: 0.1
  dizziness: 0.22
  drop-attacks: 0.08
  episodic-course: 0.3
  frontal-headache: 0.25
  gait-disturbance: 0.22
  headache: 0.8
  incidental-presentation: 0.2
  memory-loss: 0.2
  nausea: 0.38
  papilledema: 0.32
  recurrent-headache: 0.38
  seizure: 0.08
  severe-headache: 0.38
  syncope: 0.12
  third-ventricle-cyst: 0.92
  urinary-incontinence: 0.09
  ventriculomegaly: 0.65
  vomiting: 0.42
