# yaml-language-server: $schema=../../schema/disease.json
name: Hepatitis A
synonyms:
  - acute hepatitis A
  - HAV infection
  - infectious hepatitis
  - hep A
mondo: MONDO:0005790
icd10cm: [B15]
expected: 0.00005
ages: {"<15": 1.2, 15-44: 1.6, 45-64: 0.6, 65+: 0.3}
usual_ages: {from: 4, to: 62}
sexes: {male: 1.2, female: 1}
urgency: urgent
course: acute
broader: acute-viral-hepatitis
causes:
  acute-liver-failure: 0.01
risks:
  daycare-contact: 2.5
  homeless-or-prison: 7
  illicit-drug-use: 3
  latin-america-stay: 5
  raw-shellfish: 10
  recent-travel: 5
  sex-between-men: 6
  sick-contact: 3
  south-asia-stay: 6
  suspect-food: 4
  tropical-travel: 12
  untreated-water: 6
  unvaccinated: 4
findings:
  abdominal-pain: 0.62
  altered-taste: 0.1
  anorexia: 0.78
  atypical-lymphocytes: 0.15
  bilirubinuria: 0.75
  cervical-lymphadenopathy: 0.08
  chills: 0.22
  cola-colored-urine: 0.38
  conjugated-hyperbilirubinemia: 0.8
  course-days: 0.72
  course-hours: 0.05
  course-months: 0.01
  course-weeks: 0.22
  dark-urine: 0.8
  dehydration: 0.14
  diarrhea: 0.24
  epigastric-pain: 0.22
  extreme-transaminases: 0.75
  fatigue: 0.8
  fever: 0.6
  flu-like-illness: 0.35
  gallbladder-wall-thickening: 0.42
  generalized-weakness: 0.35
  headache: 0.32
  hepatic-encephalopathy: 0.01
  hepatitis-a-igm: 0.95
  hepatomegaly: 0.62
  high-alkaline-phosphatase: 0.65
  high-crp: 0.3
  high-ferritin: 0.45
  high-ggt: 0.78
  high-igm: 0.35
  high-ldh: 0.5
  high-transaminases: 0.95
  hyperbilirubinemia: 0.88
  jaundice: 0.75
  joint-pain: 0.16
  leukopenia: 0.15
  low-grade-fever: 0.35
  lymphocytosis: 0.22
  malaise: 0.75
  marked-transaminases: 0.92
  myalgia: 0.32
  nausea: 0.78
  pale-stools: 0.42
  prolonged-pt: 0.25
  pruritus: 0.28
  rash: 0.07
  ruq-pain: 0.55
  ruq-tenderness: 0.55
  shared-meal-illness: 0.06
  splenomegaly: 0.14
  sweating: 0.11
  tender-hepatomegaly: 0.48
  thrombocytopenia: 0.14
  urobilinogen-high: 0.4
  vomiting: 0.55
  weight-loss: 0.17
