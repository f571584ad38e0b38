# yaml-language-server: $schema=../../schema/disease.json
name: Branchial cleft cyst
synonyms:
  - branchial cyst
  - lateral cervical cyst
  - second branchial cleft cyst
  - branchial cleft anomaly
  - branchial fistula
  - cervical lymphoepithelial cyst
icd10cm: [Q18.0]
expected: 0.00001
ages: {"<15": 1.8, 15-44: 1.6, 45-64: 0.3, 65+: 0.08}
usual_ages: {from: 2, to: 52}
urgency: routine
course: chronic
risks:
  recent-respiratory-infection: 4
findings:
  antibiotic-failure: 0.1
  cholesterol-clefts: 0.25
  ciliated-cyst-lining: 0.35
  circumscribed-mass: 0.75
  course-days: 0.14
  course-hours: 0.01
  course-months: 0.55
  course-weeks: 0.3
  cystic-mass: 0.6
  cystic-neck-mass: 0.82
  draining-sinus: 0.1
  dysphagia: 0.09
  episodic-course: 0.2
  fever: 0.09
  fluctuant-swelling: 0.35
  gradual-onset: 0.58
  keratin-filled-cyst: 0.35
  lateral-neck-mass: 0.85
  leukocytosis: 0.12
  lump-varies-in-size: 0.28
  mobile-mass: 0.5
  neck-mass: 0.92
  neck-pain: 0.16
  neck-pit: 0.16
  painful-mass: 0.2
  painless-mass: 0.65
  parotid-mass: 0.05
  progressive-course: 0.29
  rapidly-growing-mass: 0.12
  reactive-lymphoid-hyperplasia: 0.62
  skin-erythema: 0.12
  slow-growing-mass: 0.45
  soft-subcutaneous-lump: 0.32
  submandibular-swelling: 0.18
  symptoms-since-childhood: 0.18
  tender-neck-swelling: 0.25
  transilluminating-mass: 0.12
