# yaml-language-server: $schema=../../schema/disease.json
name: Calcifying epithelial odontogenic tumor
synonyms: [Pindborg tumor, CEOT, clear cell calcifying epithelial odontogenic tumor]
mondo: MONDO:0022057
icd10cm: [D16.4, D16.5]
expected: 0.0000003
ages: {"<15": 0.2, 15-44: 1.6, 45-64: 1.2, 65+: 0.4}
usual_ages: {from: 15, to: 65}
urgency: routine
course: chronic
findings:
  amyloid-deposits: 0.85
  bone-destruction: 0.3
  calcified-mass: 0.7
  clear-cells: 0.2
  course-days: 0.01
  course-months: 0.92
  course-weeks: 0.07
  cytokeratin-positive: 0.3
  displaced-teeth: 0.4
  facial-swelling: 0.45
  gingival-mass: 0.15
  incidental-presentation: 0.12
  jaw-expansion: 0.65
  jaw-pain: 0.13
  jaw-swelling: 0.8
  loose-teeth: 0.2
  mixed-jaw-lesion: 0.68
  multilocular-jaw-lucency: 0.3
  nuclear-pleomorphism: 0.45
  odontogenic-epithelium: 0.7
  p40-p63-positive: 0.15
  painless-mass: 0.7
  pericoronal-lucency: 0.3
  root-resorption: 0.15
  slow-growing-mass: 0.65
  unerupted-tooth: 0.45
  unilocular-jaw-lucency: 0.5
