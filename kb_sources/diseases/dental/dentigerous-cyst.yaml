# yaml-language-server: $schema=../../schema/disease.json
name: Dentigerous cyst
synonyms:
  - follicular cyst of the jaw
  - follicular odontogenic cyst
  - eruption cyst
mondo: MONDO:0020815
icd10cm: [K09.0]
expected: 0.000005
ages: {"<15": 1, 15-44: 1.7, 45-64: 0.7, 65+: 0.25}
usual_ages: {from: 8, to: 60}
sexes: {male: 1.6, female: 1}
urgency: routine
course: chronic
findings:
  cholesterol-clefts: 0.15
  chronic-inflammatory-infiltrate: 0.4
  circumscribed-mass: 0.45
  course-days: 0.04
  course-months: 0.78
  course-weeks: 0.18
  cystic-mass: 0.4
  dental-pain: 0.12
  displaced-teeth: 0.35
  expansile-bone-lesion: 0.35
  extra-teeth: 0.05
  facial-swelling: 0.28
  gradual-onset: 0.58
  gum-pus: 0.07
  gum-swelling: 0.22
  incidental-presentation: 0.42
  jaw-expansion: 0.42
  jaw-lucency: 0.95
  jaw-mass: 0.18
  jaw-pain: 0.2
  jaw-swelling: 0.5
  loose-teeth: 0.07
  malocclusion: 0.35
  nonkeratinized-cyst-lining: 0.92
  numb-chin: 0.03
  odontogenic-epithelium: 0.2
  oral-mass: 0.12
  painless-mass: 0.4
  pericoronal-lucency: 0.9
  progressive-course: 0.29
  root-resorption: 0.22
  sinus-opacification: 0.1
  slow-growing-mass: 0.35
  trismus: 0.05
  unerupted-tooth: 0.93
  unilateral-nasal-obstruction: 0.04
  unilocular-jaw-lucency: 0.88
