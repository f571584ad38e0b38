# yaml-language-server: $schema=../../schema/disease.json
name: Acute viral hepatitis
synonyms:
  - acute hepatitis
  - acute hepatitis B
  - acute hepatitis C
  - hepatitis A
  - hepatitis E
  - viral hepatitis
icd10cm: [B16, B17, B19.9]
icd9cm: ["070.0", "070.1", "070.20", "070.30", "070.31", "070.41", "070.51", "070.59", "070.9"]
urgency: urgent
course: acute
causes:
  acute-liver-failure: 0.01
risks:
  africa-travel: 15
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
  suspect-food: 6
  tattoos: 2
  tropical-travel: 22
  untreated-water: 20
  unvaccinated: 4
findings:
  abdominal-pain: 0.5
  altered-taste: 0.025
  anorexia: 0.8
  atypical-lymphocytes: 0.025
  bilirubinuria: 0.8
  cervical-lymphadenopathy: 0.025
  chills: 0.025
  cola-colored-urine: 0.2
  conjugated-hyperbilirubinemia: 0.8
  course-days: 0.5
  course-weeks: 0.5
  dark-urine: 0.8
  diarrhea: 0.2
  diffuse-abdominal-tenderness: 0.025
  epigastric-pain: 0.2
  epigastric-tenderness: 0.2
  extreme-transaminases: 0.8
  fatigue: 0.8
  fever: 0.5
  flu-like-illness: 0.2
  gallbladder-wall-thickening: 0.025
  generalized-weakness: 0.2
  hbsag-positive: 0.5
  headache: 0.2
  hepatitis-a-igm: 0.5
  hepatitis-b-core-igg: 0.025
  hepatitis-b-core-igm: 0.5
  hepatitis-c-positive: 0.2
  hepatitis-e-igm: 0.025
  hepatocyte-necrosis: 0.8
  hepatomegaly: 0.8
  high-alkaline-phosphatase: 0.5
  high-fever: 0.025
  high-ggt: 0.5
  high-ldh: 0.2
  high-transaminases: 0.985
  hyperbilirubinemia: 0.8
  jaundice: 0.8
  joint-pain: 0.2
  leukocytosis: 0.025
  leukopenia: 0.025
  low-grade-fever: 0.5
  lymphocytosis: 0.2
  malaise: 0.8
  marked-transaminases: 0.985
  myalgia: 0.2
  nausea: 0.8
  pale-stools: 0.2
  prolonged-pt: 0.2
  pruritus: 0.2
  rash: 0.025
  ruq-pain: 0.5
  ruq-tenderness: 0.5
  splenomegaly: 0.2
  tachycardia: 0.025
  tender-hepatomegaly: 0.5
  unconjugated-hyperbilirubinemia: 0.2
  urobilinogen-high: 0.2
  urticaria: 0.025
  vomiting: 0.5
  weight-loss: 0.2
