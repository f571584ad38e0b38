# yaml-language-server: $schema=../../schema/disease.json
name: Calcifying odontogenic cyst
synonyms: [Gorlin cyst, calcifying cystic odontogenic tumor, calcifying ghost cell odontogenic cyst]
icd10cm: [K09.0]
expected: 0.0000004
ages: {"<15": 0.8, 15-44: 1.7, 45-64: 0.7, 65+: 0.5}
usual_ages: {from: 10, to: 70}
urgency: routine
course: chronic
findings:
  ameloblastic-epithelium: 0.55
  calcified-mass: 0.55
  circumscribed-mass: 0.55
  course-days: 0.01
  course-months: 0.87
  course-weeks: 0.12
  cystic-mass: 0.65
  displaced-teeth: 0.45
  facial-swelling: 0.45
  ghost-cells: 0.95
  gingival-mass: 0.12
  incidental-presentation: 0.18
  jaw-expansion: 0.6
  jaw-pain: 0.15
  jaw-swelling: 0.75
  loose-teeth: 0.12
  mixed-jaw-lesion: 0.5
  multilocular-jaw-lucency: 0.1
  multinucleated-giant-cells: 0.2
  odontogenic-epithelium: 0.65
  painless-mass: 0.65
  pericoronal-lucency: 0.22
  root-resorption: 0.4
  slow-growing-mass: 0.5
  tooth-like-mass: 0.2
  unerupted-tooth: 0.33
  unilocular-jaw-lucency: 0.8
