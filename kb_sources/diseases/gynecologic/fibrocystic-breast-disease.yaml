# yaml-language-server: $schema=../../schema/disease.json
name: Fibrocystic breast disease
synonyms:
  - fibrocystic breast changes
  - fibrocystic breasts
  - breast cysts
  - cystic mastopathy
  - benign mammary dysplasia
mondo: MONDO:0005219
icd10cm: [N60]
expected: 0.00006
ages: {"<15": 0.02, 15-44: 1.8, 45-64: 1.3, 65+: 0.12}
usual_ages: {from: 24, to: 54}
sexes: {male: 0.003, female: 1}
urgency: routine
course: relapsing
risks:
  caffeine-use: 1.4
  estrogen-use: 1.7
  nulliparity: 1.3
  perimenopausal: 2.5
findings:
  anxiety: 0.14
  arm-pain: 0.06
  benign-breast-imaging: 0.58
  bland-cytology: 0.7
  breast-cysts: 0.75
  breast-lump: 0.7
  breast-microcalcifications: 0.1
  breast-pain: 0.8
  breast-swelling: 0.35
  circumscribed-mass: 0.45
  course-days: 0.1
  course-hours: 0.01
  course-months: 0.67
  course-weeks: 0.22
  cyclical-breast-pain: 0.68
  cystic-mass: 0.3
  episodic-course: 0.42
  fluctuant-breast-lump: 0.08
  green-nipple-discharge: 0.1
  incidental-presentation: 0.15
  irregular-menses: 0.12
  lump-varies-in-size: 0.48
  lumpy-breasts: 0.78
  mobile-breast-lump: 0.42
  mobile-mass: 0.35
  painful-mass: 0.3
  painless-breast-lump: 0.14
  premenstrual-symptoms: 0.5
  single-duct-discharge: 0.03
  suspicious-breast-imaging: 0.08
  symptoms-resolved: 0.2
  tender-breast-lump: 0.52
