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
  acral-rash: 0.55
  acrocyanosis: 0.2
  ana-positive: 0.12
  blue-toes: 0.25
  bullae: 0.1
  burning-pain: 0.3
  chronic-inflammatory-infiltrate: 0.6
  cold-exposure: 0.7
  cold-induced-toe-lesions: 0.9
  cool-extremities: 0.3
  course-days: 0.42
  course-months: 0.12
  course-weeks: 0.45
  erythematous-patches: 0.45
  finger-pain: 0.18
  foot-pain: 0.45
  foot-pruritus: 0.4
  foot-rash: 0.55
  foot-swelling: 0.3
  hand-rash: 0.3
  itchy-rash: 0.62
  pain-with-shoes: 0.12
  painful-rash: 0.5
  papules: 0.45
  paresthesia: 0.14
  puffy-fingers: 0.14
  raynaud-phenomenon: 0.15
  recurrent-rash: 0.35
  seasonal-pattern: 0.5
  skin-burning: 0.55
  skin-erythema: 0.55
  skin-fissures: 0.07
  skin-nodule: 0.14
  skin-plaques: 0.18
  skin-tenderness: 0.45
  skin-ulcer: 0.07
  violaceous-lesions: 0.55
  worse-with-cold: 0.7
