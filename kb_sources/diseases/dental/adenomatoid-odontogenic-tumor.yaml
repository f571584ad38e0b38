# yaml-language-server: $schema=../../schema/disease.json
name: Adenomatoid odontogenic tumor
synonyms: [adenoameloblastoma, follicular adenomatoid odontogenic tumor, extrafollicular adenomatoid odontogenic tumor]
mondo: MONDO:0006073
icd10cm: [D16.4, D16.5]
expected: 0.0000005
ages: {"<15": 2, 15-44: 2, 45-64: 0.1, 65+: 0.03}
usual_ages: {from: 10, to: 35}
sexes: {male: 1, female: 2}
urgency: routine
course: chronic
findings:
  amyloid-deposits: 0.15
  calcified-mass: 0.45
  circumscribed-mass: 0.7
  course-days: 0.01
  course-months: 0.89
  course-weeks: 0.1
  cystic-mass: 0.35
  displaced-teeth: 0.6
  duct-like-structures: 0.85
  facial-swelling: 0.55
  gum-swelling: 0.25
  incidental-presentation: 0.15
  jaw-expansion: 0.65
  jaw-pain: 0.1
  jaw-swelling: 0.8
  loose-teeth: 0.15
  mixed-jaw-lesion: 0.5
  odontogenic-epithelium: 0.7
  painless-mass: 0.7
  pericoronal-lucency: 0.62
  retained-baby-teeth: 0.35
  root-resorption: 0.17
  rosettes: 0.65
  sinus-opacification: 0.15
  slow-growing-mass: 0.6
  spindle-cells: 0.55
  unerupted-tooth: 0.7
  unilocular-jaw-lucency: 0.85
