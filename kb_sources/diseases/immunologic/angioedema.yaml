# yaml-language-server: $schema=../../schema/disease.json
# Its numbers are a weighted mean of its subtypes', adjusted for patients who are of none of them.
name: Angioedema
synonyms: [allergic angioedema, idiopathic angioedema, angioneurotic edema, Quincke edema, acquired angioedema]
mondo: MONDO:0010481
icd10cm: [T78.3]
expected: 0.00016
ages: {"<15": 0.099, 15-44: 0.5, 45-64: 1.6, 65+: 1.8}
usual_ages: {from: 39, to: 84}
urgency: emergency
course: acute
risks:
  african-ancestry: 3.5
  family-angioedema: 2
  incretin-drug-use: 2.7
  known-heart-failure: 1.9
  known-hypertension: 2.3
  new-medication: 2.7
  smoking: 1.4
findings:
  abdominal-pain: 0.06
  allergen-exposure: 0.2
  angioedema: 0.94
  antihistamine-failure: 0.54
  anxiety: 0.15
  bowel-wall-thickening: 0.052
  course-days: 0.084
  course-hours: 0.88
  drooling: 0.13
  dry-cough: 0.09
  dysarthria: 0.16
  dysphagia: 0.29
  dyspnea: 0.22
  edema: 0.37
  elevated-blood-pressure: 0.65
  episodic-course: 0.063
  facial-swelling: 0.69
  floor-of-mouth-swelling: 0.11
  food-allergen-exposure: 0.15
  globus: 0.13
  hoarseness: 0.14
  laryngeal-edema: 0.17
  limb-swelling: 0.043
  low-c4: 0.04
  macroglossia: 0.32
  muffled-voice: 0.23
  nonpitting-edema: 0.42
  odynophagia: 0.09
  perioral-paresthesia: 0.14
  periorbital-edema: 0.4
  pruritus: 0.35
  recurrent-angioedema: 0.26
  respiratory-distress: 0.066
  sore-throat: 0.09
  stridor: 0.08
  submandibular-swelling: 0.072
  sudden-onset: 0.6
  swollen-epiglottis: 0.045
  throat-tightness: 0.31
  urticaria: 0.4
  uvular-edema: 0.17
  vomiting: 0.076
