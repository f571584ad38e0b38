# yaml-language-server: $schema=../../schema/disease.json
name: Intraductal papilloma of the breast
synonyms:
  - intraductal papilloma
  - breast papilloma
  - duct papilloma
  - solitary intraductal papilloma
mondo: MONDO:0021097
icd10cm: [D24]
expected: 0.000008
ages: {"<15": 0.02, 15-44: 1.1, 45-64: 1.9, 65+: 0.6}
usual_ages: {from: 29, to: 72}
sexes: {male: 0.01, female: 1}
urgency: routine
course: chronic
findings:
  anxiety: 0.1
  benign-breast-imaging: 0.32
  bland-cytology: 0.72
  bloody-nipple-discharge: 0.58
  breast-cysts: 0.14
  breast-lump: 0.35
  breast-microcalcifications: 0.08
  breast-pain: 0.14
  circumscribed-mass: 0.45
  course-days: 0.16
  course-hours: 0.02
  course-months: 0.45
  course-weeks: 0.37
  episodic-course: 0.25
  galactorrhea: 0.2
  green-nipple-discharge: 0.04
  hormone-receptor-positive: 0.75
  incidental-presentation: 0.22
  intraductal-mass: 0.82
  intraductal-papillary-histology: 0.95
  mobile-breast-lump: 0.14
  nipple-discharge: 0.85
  nipple-retraction: 0.03
  p40-p63-positive: 0.7
  painless-breast-lump: 0.25
  painless-mass: 0.2
  papillary-architecture: 0.6
  single-duct-discharge: 0.68
  slow-growing-mass: 0.12
  solid-cystic-mass: 0.15
  suspicious-breast-imaging: 0.3
