# yaml-language-server: $schema=../../schema/disease.json
name: Ossifying fibroma
synonyms: [cemento-ossifying fibroma, juvenile ossifying fibroma, psammomatoid ossifying fibroma]
mondo: MONDO:0002119
icd10cm: [D16.4, D16.5]
expected: 0.000003
ages: {"<15": 1, 15-44: 2, 45-64: 0.5, 65+: 0.1}
usual_ages: {from: 10, to: 58}
sexes: {male: 1, female: 2.5}
urgency: routine
course: chronic
findings:
  bland-cytology: 0.5
  bony-mass: 0.5
  calcified-mass: 0.5
  cementum-like-deposits: 0.75
  circumscribed-mass: 0.85
  course-days: 0.01
  course-months: 0.89
  course-weeks: 0.1
  displaced-teeth: 0.4
  expansile-bone-lesion: 0.75
  facial-swelling: 0.5
  fibro-osseous-histology: 0.85
  ground-glass-bone: 0.25
  gum-swelling: 0.2
  headache: 0.06
  incidental-presentation: 0.15
  jaw-expansion: 0.75
  jaw-pain: 0.12
  jaw-swelling: 0.65
  loose-teeth: 0.15
  malocclusion: 0.25
  mixed-jaw-lesion: 0.55
  nasal-congestion: 0.1
  oral-mass: 0.25
  osteoclast-like-giant-cells: 0.15
  painless-mass: 0.75
  proptosis: 0.1
  psammoma-bodies: 0.2
  radiopaque-jaw-lesion: 0.2
  root-resorption: 0.15
  slow-growing-mass: 0.75
  spindle-cells: 0.5
  unilocular-jaw-lucency: 0.5
