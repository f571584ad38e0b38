# yaml-language-server: $schema=../../schema/disease.json
name: Chilblains
synonyms: [pernio, perniosis, chilblain]
icd10cm: [T69.1]
expected: 0.00002
ages: {"<15": 0.7, 15-44: 1.5, 45-64: 0.8, 65+: 0.7}
usual_ages: {from: 10, to: 72}
sexes: {male: 1, female: 2.5}
urgency: routine
course: relapsing
risks:
  known-lupus: 4
  recent-covid: 2
  smoking: 1.4
  underweight: 3
findings:
  blue-toes: 0.25
  bullae: 0.1
  cold-exposure: 0.7
  cold-induced-toe-lesions: 0.9
  cool-extremities: 0.3
  course-days: 0.42
  course-months: 0.12
  course-weeks: 0.45
  erythematous-patches: 0.45
  foot-rash: 0.55
  foot-swelling: 0.3
  hand-rash: 0.3
  itchy-rash: 0.62
  painful-rash: 0.5
  papules: 0.45
  raynaud-phenomenon: 0.15
  seasonal-pattern: 0.5
  skin-burning: 0.55
  skin-ulcer: 0.07
  violaceous-lesions: 0.55
  worse-with-cold: 0.7
