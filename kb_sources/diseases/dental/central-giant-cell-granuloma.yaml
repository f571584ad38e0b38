# yaml-language-server: $schema=../../schema/disease.json
name: Central giant cell granuloma
synonyms: [giant cell reparative granuloma, central giant cell lesion, CGCG]
mondo: MONDO:0006770
icd10cm: [M27.1]
expected: 0.000003
ages: {"<15": 1.6, 15-44: 1.7, 45-64: 0.4, 65+: 0.2}
usual_ages: {from: 7, to: 60}
sexes: {male: 1, female: 2}
urgency: routine
course: chronic
findings:
  bone-destruction: 0.35
  cd68-positive: 0.5
  circumscribed-mass: 0.45
  course-days: 0.02
  course-months: 0.75
  course-weeks: 0.23
  displaced-teeth: 0.4
  expansile-bone-lesion: 0.7
  facial-swelling: 0.5
  gingival-mass: 0.25
  gum-bleeding: 0.1
  gum-swelling: 0.2
  hemosiderin-laden-tissue: 0.7
  jaw-expansion: 0.7
  jaw-lucency: 0.85
  jaw-pain: 0.2
  jaw-swelling: 0.85
  loose-teeth: 0.35
  malocclusion: 0.35
  multilocular-jaw-lucency: 0.5
  nasal-congestion: 0.06
  numb-chin: 0.06
  oral-mass: 0.5
  osteoclast-like-giant-cells: 0.95
  painful-mass: 0.15
  painless-mass: 0.7
  rapidly-growing-mass: 0.2
  root-resorption: 0.35
  slow-growing-mass: 0.45
  spindle-cells: 0.7
  unilocular-jaw-lucency: 0.35
