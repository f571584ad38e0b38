# yaml-language-server: $schema=../../schema/disease.json
name: Odontogenic keratocyst
synonyms:
  - keratocystic odontogenic tumor
  - OKC
  - primordial cyst
  - keratocyst of the jaw
mondo: MONDO:0018648
icd10cm: [K09.0]
expected: 0.000004
ages: {"<15": 0.5, 15-44: 1.7, 45-64: 0.9, 65+: 0.45}
usual_ages: {from: 12, to: 70}
sexes: {male: 1.4, female: 1}
urgency: routine
course: chronic
risks:
  known-skin-cancer: 2
findings:
  bad-taste: 0.1
  basaloid-palisading: 0.52
  bone-destruction: 0.22
  cheesy-skin-discharge: 0.08
  chronic-inflammatory-infiltrate: 0.35
  circumscribed-mass: 0.4
  course-days: 0.05
  course-months: 0.75
  course-weeks: 0.2
  cystic-mass: 0.4
  dental-pain: 0.15
  displaced-teeth: 0.25
  expansile-bone-lesion: 0.35
  facial-swelling: 0.25
  gradual-onset: 0.58
  gum-pus: 0.16
  gum-swelling: 0.2
  incidental-presentation: 0.38
  jaw-expansion: 0.28
  jaw-lucency: 0.95
  jaw-mass: 0.18
  jaw-pain: 0.32
  jaw-swelling: 0.52
  keratin-filled-cyst: 0.38
  loose-teeth: 0.12
  lytic-bone-lesions: 0.35
  malocclusion: 0.25
  multilocular-jaw-lucency: 0.27
  numb-chin: 0.06
  oral-mass: 0.12
  painless-mass: 0.3
  parakeratinized-cyst-lining: 0.95
  pericoronal-lucency: 0.22
  progressive-course: 0.29
  root-resorption: 0.12
  sinus-opacification: 0.08
  slow-growing-mass: 0.3
  trismus: 0.07
  unerupted-tooth: 0.35
  unilocular-jaw-lucency: 0.68
