# yaml-language-server: $schema=../../schema/disease.json
name: Nasopalatine duct cyst
synonyms: [incisive canal cyst, nasopalatine canal cyst, median anterior maxillary cyst]
icd10cm: [K09.1]
expected: 0.000001
ages: {"<15": 0.2, 15-44: 1.2, 45-64: 1.5, 65+: 0.7}
usual_ages: {from: 15, to: 70}
sexes: {male: 2, female: 1}
urgency: routine
course: chronic
findings:
  bad-taste: 0.12
  bone-destruction: 0.2
  chronic-inflammatory-infiltrate: 0.5
  ciliated-cyst-lining: 0.5
  circumscribed-mass: 0.55
  course-days: 0.06
  course-months: 0.7
  course-weeks: 0.19
  cystic-mass: 0.6
  displaced-teeth: 0.4
  facial-swelling: 0.15
  fluctuant-swelling: 0.3
  gum-pus: 0.12
  incidental-presentation: 0.38
  jaw-expansion: 0.3
  jaw-swelling: 0.4
  loose-teeth: 0.08
  mouth-pain: 0.22
  nasal-congestion: 0.07
  nonkeratinized-cyst-lining: 0.65
  painless-mass: 0.5
  palatal-mass: 0.65
  periapical-lucency: 0.25
  root-resorption: 0.07
  slow-growing-mass: 0.35
  unilocular-jaw-lucency: 0.9
