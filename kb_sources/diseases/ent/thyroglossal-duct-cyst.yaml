# yaml-language-server: $schema=../../schema/disease.json
name: Thyroglossal duct cyst
synonyms:
  - thyroglossal cyst
  - thyroglossal duct remnant
  - median cervical cyst
  - thyroglossal fistula
mondo: MONDO:0006460
icd10cm: [Q89.2]
expected: 0.00001
ages: {"<15": 3, 15-44: 1, 45-64: 0.45, 65+: 0.2}
usual_ages: {from: 2, to: 58}
urgency: routine
course: chronic
risks:
  recent-respiratory-infection: 3.5
findings:
  ciliated-cyst-lining: 0.75
  circumscribed-mass: 0.75
  course-days: 0.12
  course-hours: 0.01
  course-months: 0.62
  course-weeks: 0.25
  cystic-mass: 0.6
  cystic-neck-mass: 0.82
  draining-sinus: 0.08
  dysphagia: 0.12
  episodic-course: 0.15
  fever: 0.06
  fluctuant-swelling: 0.25
  globus: 0.1
  gradual-onset: 0.62
  keratin-filled-cyst: 0.25
  lump-varies-in-size: 0.2
  mass-moves-with-swallowing: 0.78
  mass-moves-with-tongue: 0.75
  midline-neck-mass: 0.92
  mobile-mass: 0.6
  neck-mass: 0.95
  neck-pain: 0.12
  neck-pit: 0.1
  painful-mass: 0.18
  painless-mass: 0.7
  progressive-course: 0.31
  skin-erythema: 0.12
  slow-growing-mass: 0.45
  soft-subcutaneous-lump: 0.28
  sore-throat: 0.1
  submandibular-swelling: 0.14
  symptoms-since-childhood: 0.22
  tender-neck-swelling: 0.22
  thyroid-nodule: 0.15
  thyroid-tissue-elsewhere: 0.2
  transilluminating-mass: 0.12
