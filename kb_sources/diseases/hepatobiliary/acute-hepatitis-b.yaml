# yaml-language-server: $schema=../../schema/disease.json
name: Acute hepatitis B
synonyms: [hepatitis B, acute HBV infection, hepatitis B virus infection, serum hepatitis]
mondo: MONDO:0100370
icd10cm: [B16]
expected: 0.00002
ages: {"<15": 0.1, 15-44: 1.8, 45-64: 0.9, 65+: 0.2}
usual_ages: {from: 18, to: 62}
sexes: {male: 1.7, female: 1}
urgency: urgent
course: acute
broader: acute-viral-hepatitis
risks:
  healthcare-worker: 2
  high-risk-sex: 10
  immigrant: 2
  injection-drug-use: 20
  sex-between-men: 6
  tattoos: 3
  unvaccinated: 5
findings:
  anorexia: 0.65
  bilirubinuria: 0.65
  cola-colored-urine: 0.32
  conjugated-hyperbilirubinemia: 0.75
  course-days: 0.48
  course-weeks: 0.5
  dark-urine: 0.7
  extreme-transaminases: 0.65
  fatigue: 0.78
  fever: 0.32
  flu-like-illness: 0.22
  generalized-weakness: 0.28
  hbsag-positive: 0.94
  hbv-dna: 0.88
  headache: 0.15
  hepatitis-b-core-igm: 0.92
  hepatomegaly: 0.55
  high-alkaline-phosphatase: 0.45
  high-ggt: 0.65
  jaundice: 0.72
  joint-pain: 0.22
  low-grade-fever: 0.28
  malaise: 0.62
  marked-transaminases: 0.92
  myalgia: 0.22
  nausea: 0.62
  pale-stools: 0.3
  prolonged-pt: 0.22
  pruritus: 0.2
  rash: 0.12
  ruq-pain: 0.48
  ruq-tenderness: 0.4
  splenomegaly: 0.1
  tender-hepatomegaly: 0.38
  urticaria: 0.07
  vomiting: 0.32
  weight-loss: 0.15
