# yaml-language-server: $schema=../../schema/disease.json
name: Intrahepatic cholestasis of pregnancy
synonyms:
  - obstetric cholestasis
  - cholestasis of pregnancy
  - pruritus gravidarum
mondo: MONDO:0100429
icd10cm: [O26.64]
expected: 0.00003
ages: {"<15": 0.005, 15-44: 2.5, 45-64: 0.04, 65+: 0.0005}
usual_ages: {from: 21, to: 40}
sex: female
urgency: urgent
course: acute
causes:
  preterm-labor: 0.12
risks:
  family-similar-illness: 3
  fertility-treatment: 2.5
  known-gallstones: 2
  known-viral-hepatitis: 3
  latin-america-stay: 2
  multiple-pregnancy: 5
findings:
  anorexia: 0.12
  antihistamine-failure: 0.12
  anxiety: 0.14
  conjugated-hyperbilirubinemia: 0.16
  course-days: 0.5
  course-hours: 0.03
  course-months: 0.03
  course-weeks: 0.44
  dark-urine: 0.2
  excoriations: 0.52
  fatigue: 0.32
  fetal-distress: 0.06
  foot-pruritus: 0.45
  gallstones: 0.1
  generalized-pruritus: 0.62
  high-alkaline-phosphatase: 0.62
  high-bile-acids: 0.95
  high-cholesterol: 0.4
  high-ggt: 0.18
  high-transaminases: 0.68
  hyperbilirubinemia: 0.2
  insomnia: 0.48
  intrauterine-pregnancy: 0.55
  irritability: 0.1
  jaundice: 0.12
  late-pregnancy: 0.92
  malaise: 0.15
  marked-transaminases: 0.12
  meconium-stained-fluid: 0.12
  nausea: 0.14
  nocturnal-pruritus: 0.72
  pale-stools: 0.1
  palm-sole-pruritus: 0.78
  pregnancy: 0.95
  prolonged-pt: 0.04
  pruritus: 0.95
  reduced-fetal-movement: 0.07
  ruq-pain: 0.07
  steatorrhea: 0.05
  symptoms-worse-at-night: 0.65
  term-pregnancy: 0.25
