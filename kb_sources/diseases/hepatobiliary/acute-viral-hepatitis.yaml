# yaml-language-server: $schema=../../schema/disease.json
name: Acute viral hepatitis
synonyms: [acute hepatitis, acute hepatitis C, viral hepatitis]
icd10cm: [B17.0, B17.1, B17.8, B17.9, B19.9]
icd9cm: ["070.0", "070.1", "070.20", "070.30", "070.31", "070.41", "070.51", "070.59", "070.9"]
expected: 0.0001
ages: {"<15": 0.6, 15-44: 1.6, 45-64: 0.9, 65+: 0.4}
usual_ages: {from: 8, to: 60}
sexes: {male: 1.4, female: 1}
urgency: urgent
course: acute
causes:
  acute-liver-failure: 0.01
risks:
  africa-travel: 15
  anal-intercourse: 3
  blood-transfusion: 1.3
  daycare-contact: 2.5
  healthcare-worker: 1.6
  high-risk-sex: 5
  homeless-or-prison: 5
  immigrant: 2
  injection-drug-use: 16
  raw-shellfish: 25
  recent-travel: 4
  sex-between-men: 5
  sexually-active: 1.2
  sick-contact: 4
  south-asia-stay: 4
  suspect-food: 6
  tattoos: 2
  tropical-travel: 22
  undercooked-pork: 3
  untreated-water: 20
  unvaccinated: 4
findings:
  abdominal-pain: 0.55
  altered-taste: 0.1
  anorexia: 0.66
  atypical-lymphocytes: 0.03
  bilirubinuria: 0.66
  cervical-lymphadenopathy: 0.03
  chills: 0.14
  cola-colored-urine: 0.35
  conjugated-hyperbilirubinemia: 0.66
  course-days: 0.57
  course-hours: 0.03
  course-months: 0.02
  course-weeks: 0.38
  dark-urine: 0.66
  diarrhea: 0.17
  diffuse-abdominal-tenderness: 0.03
  epigastric-pain: 0.17
  epigastric-tenderness: 0.17
  extreme-transaminases: 0.66
  fatigue: 0.78
  fever: 0.42
  flu-like-illness: 0.17
  gallbladder-wall-thickening: 0.03
  generalized-pruritus: 0.15
  generalized-weakness: 0.17
  hbsag-positive: 0.32
  hbv-dna: 0.28
  headache: 0.17
  hepatitis-a-igm: 0.35
  hepatitis-b-core-igg: 0.03
  hepatitis-b-core-igm: 0.3
  hepatitis-c-positive: 0.17
  hepatitis-e-igm: 0.12
  hepatocyte-necrosis: 0.2
  hepatomegaly: 0.66
  high-alkaline-phosphatase: 0.42
  high-ggt: 0.42
  high-ldh: 0.17
  high-transaminases: 0.95
  hyperbilirubinemia: 0.66
  jaundice: 0.66
  joint-pain: 0.17
  leukocytosis: 0.03
  leukopenia: 0.03
  low-grade-fever: 0.42
  lymphocytosis: 0.17
  malaise: 0.66
  marked-transaminases: 0.88
  myalgia: 0.25
  nausea: 0.66
  pale-stools: 0.35
  prolonged-pt: 0.17
  pruritus: 0.25
  rash: 0.06
  ruq-pain: 0.42
  ruq-tenderness: 0.42
  splenomegaly: 0.17
  tachycardia: 0.03
  tender-hepatomegaly: 0.42
  unconjugated-hyperbilirubinemia: 0.17
  urobilinogen-high: 0.17
  urticaria: 0.03
  vomiting: 0.42
  weight-loss: 0.17
