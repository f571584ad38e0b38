# yaml-language-server: $schema=../../schema/disease.json
name: Breast fibroadenoma
synonyms:
  - fibroadenoma
  - fibroadenoma of the breast
  - juvenile fibroadenoma
  - giant fibroadenoma
  - breast mouse
mondo: MONDO:0002056
icd10cm: [D24]
expected: 0.000035
ages: {"<15": 0.2, 15-44: 2.3, 45-64: 0.4, 65+: 0.06}
usual_ages: {from: 15, to: 44}
sexes: {male: 0.005, female: 1}
urgency: routine
course: chronic
risks:
  african-ancestry: 1.6
  oral-contraceptive-use: 1.3
  pregnancy: 1.5
findings:
  anxiety: 0.12
  benign-breast-imaging: 0.88
  bland-cytology: 0.85
  breast-lump: 0.95
  breast-microcalcifications: 0.06
  breast-pain: 0.16
  breast-swelling: 0.08
  calcified-mass: 0.06
  circumscribed-mass: 0.8
  course-days: 0.12
  course-hours: 0.01
  course-months: 0.57
  course-weeks: 0.3
  cyclical-breast-pain: 0.12
  fibroepithelial-lesion: 0.95
  gradual-onset: 0.48
  hard-breast-lump: 0.06
  health-anxiety: 0.08
  incidental-presentation: 0.22
  large-growing-breast-lump: 0.07
  leaf-like-stroma: 0.04
  lump-varies-in-size: 0.14
  lumpy-breasts: 0.14
  mobile-breast-lump: 0.88
  mobile-mass: 0.7
  painless-breast-lump: 0.78
  painless-mass: 0.6
  slow-growing-mass: 0.4
  suspicious-breast-imaging: 0.09
  tender-breast-lump: 0.14
