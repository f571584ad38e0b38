# yaml-language-server: $schema=../../schema/disease.json
name: Odontogenic myxoma
synonyms: [odontogenic fibromyxoma, myxoma of the jaw, odontogenic myxofibroma]
icd10cm: [D16.4, D16.5]
expected: 0.0000006
ages: {"<15": 0.6, 15-44: 2, 45-64: 0.6, 65+: 0.15}
usual_ages: {from: 9, to: 58}
sexes: {male: 1, female: 1.6}
urgency: routine
course: chronic
findings:
  bland-cytology: 0.5
  bone-destruction: 0.4
  course-days: 0.01
  course-months: 0.89
  course-weeks: 0.1
  displaced-teeth: 0.5
  expansile-bone-lesion: 0.45
  facial-swelling: 0.55
  jaw-expansion: 0.75
  jaw-pain: 0.2
  jaw-swelling: 0.82
  loose-teeth: 0.3
  malocclusion: 0.12
  multilocular-jaw-lucency: 0.62
  myxoid-stroma: 0.95
  nasal-congestion: 0.1
  numb-chin: 0.07
  odontogenic-epithelium: 0.25
  oral-mass: 0.3
  painless-mass: 0.7
  root-resorption: 0.22
  sinus-opacification: 0.25
  slow-growing-mass: 0.65
  spindle-cells: 0.75
  stellate-cells: 0.85
  unerupted-tooth: 0.12
  unilocular-jaw-lucency: 0.28
  vimentin-positive: 0.22
