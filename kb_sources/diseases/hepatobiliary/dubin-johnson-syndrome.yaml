# yaml-language-server: $schema=../../schema/disease.json
name: Dubin-Johnson syndrome
synonyms:
  - Dubin-Johnson
  - black liver jaundice
  - chronic idiopathic conjugated hyperbilirubinemia
  - MRP2 deficiency
mondo: MONDO:0009380
icd10cm: [E80.6]
expected: 0.000002
ages: {"<15": 1, 15-44: 2.2, 45-64: 0.4, 65+: 0.12}
usual_ages: {from: 10, to: 42}
sexes: {male: 1.3, female: 1}
urgency: routine
course: relapsing
risks:
  consanguinity: 8
  family-jaundice: 25
  mediterranean-ancestry: 3
  oral-contraceptive-use: 2.5
  pregnancy: 3
  recent-infection: 2
findings:
  abcc2-mutation: 0.92
  anorexia: 0.07
  bilirubinuria: 0.68
  black-liver-pigment: 0.9
  conjugated-hyperbilirubinemia: 0.95
  course-days: 0.14
  course-hours: 0.04
  course-months: 0.7
  course-weeks: 0.12
  dark-urine: 0.52
  episodic-course: 0.52
  fatigue: 0.22
  gallstones: 0.09
  generalized-weakness: 0.1
  hepatomegaly: 0.12
  high-bile-acids: 0.15
  high-porphyrins: 0.2
  hyperbilirubinemia: 0.95
  incidental-presentation: 0.42
  jaundice: 0.85
  jaundice-with-fasting-or-stress: 0.42
  malaise: 0.12
  nausea: 0.11
  neonatal-jaundice: 0.14
  painless-jaundice: 0.52
  pale-stools: 0.04
  prolonged-neonatal-jaundice: 0.07
  prolonged-pt: 0.1
  recurrent-jaundice: 0.68
  ruq-pain: 0.16
  symptoms-since-childhood: 0.32
  vomiting: 0.05
  fever: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
