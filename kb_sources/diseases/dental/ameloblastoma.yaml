# yaml-language-server: $schema=../../schema/disease.json
name: Ameloblastoma
synonyms:
  - unicystic ameloblastoma
  - multicystic ameloblastoma
  - follicular ameloblastoma
  - plexiform ameloblastoma
mondo: MONDO:0017795
icd10cm: [D16.5]
expected: 0.000003
ages: {"<15": 0.3, 15-44: 1.7, 45-64: 1, 65+: 0.5}
usual_ages: {from: 13, to: 70}
urgency: routine
course: chronic
risks:
  african-ancestry: 2.5
  asian-ancestry: 1.7
findings:
  ameloblastic-epithelium: 0.95
  basaloid-palisading: 0.45
  bone-destruction: 0.4
  braf-mutation: 0.55
  circumscribed-mass: 0.45
  course-days: 0.01
  course-months: 0.91
  course-weeks: 0.08
  cystic-mass: 0.35
  cytokeratin-positive: 0.85
  dental-pain: 0.12
  displaced-teeth: 0.4
  expansile-bone-lesion: 0.68
  facial-swelling: 0.52
  gradual-onset: 0.85
  gum-swelling: 0.2
  hard-fixed-mass: 0.35
  incidental-presentation: 0.12
  jaw-expansion: 0.8
  jaw-lucency: 0.93
  jaw-mass: 0.68
  jaw-pain: 0.24
  jaw-swelling: 0.85
  local-invasion: 0.15
  loose-teeth: 0.35
  lytic-bone-lesions: 0.45
  malocclusion: 0.38
  multilocular-jaw-lucency: 0.62
  numb-chin: 0.09
  odontogenic-epithelium: 0.6
  oral-mass: 0.38
  painful-chewing: 0.14
  painless-mass: 0.7
  pericoronal-lucency: 0.12
  progressive-course: 0.42
  root-resorption: 0.55
  slow-growing-mass: 0.7
  solid-cystic-mass: 0.45
  trismus: 0.06
  unerupted-tooth: 0.22
  unilateral-nasal-obstruction: 0.03
  unilocular-jaw-lucency: 0.28
