# yaml-language-server: $schema=../../schema/disease.json
name: Radicular cyst
synonyms: [periapical cyst, apical periodontal cyst, residual cyst of the jaw]
icd10cm: [K04.8]
expected: 0.00004
ages: {"<15": 0.3, 15-44: 1.6, 45-64: 1.2, 65+: 0.6}
usual_ages: {from: 15, to: 65}
urgency: routine
course: chronic
risks:
  facial-trauma: 3
  poor-dentition: 3
findings:
  cholesterol-clefts: 0.35
  chronic-inflammatory-infiltrate: 0.8
  circumscribed-mass: 0.55
  course-days: 0.07
  course-hours: 0.01
  course-months: 0.72
  course-weeks: 0.2
  cystic-mass: 0.4
  dental-pain: 0.35
  draining-sinus: 0.06
  facial-swelling: 0.25
  foamy-histiocytes: 0.12
  gum-pus: 0.2
  gum-swelling: 0.35
  incidental-presentation: 0.35
  jaw-expansion: 0.35
  jaw-pain: 0.15
  jaw-swelling: 0.5
  loose-teeth: 0.2
  nonkeratinized-cyst-lining: 0.88
  nonvital-tooth: 0.88
  painless-mass: 0.35
  palatal-mass: 0.2
  periapical-lucency: 0.92
  root-resorption: 0.2
  sinus-opacification: 0.06
  slow-growing-mass: 0.4
  tooth-cavity: 0.5
  tooth-percussion-tenderness: 0.2
  unilocular-jaw-lucency: 0.8
