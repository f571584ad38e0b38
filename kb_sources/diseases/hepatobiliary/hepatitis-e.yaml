# yaml-language-server: $schema=../../schema/disease.json
name: Hepatitis E
synonyms:
  - acute hepatitis E
  - HEV infection
  - hep E
mondo: MONDO:0005788
icd10cm: [B17.2]
expected: 0.000015
ages: {"<15": 0.3, 15-44: 1.2, 45-64: 1.4, 65+: 1.2}
usual_ages: {from: 17, to: 73}
sexes: {male: 1.8, female: 1}
urgency: urgent
course: acute
broader: acute-viral-hepatitis
causes:
  acute-liver-failure: 0.04
risks:
  livestock-contact: 2
  pregnancy: 2.5
  prior-transplant: 8
  raw-shellfish: 3
  south-asia-stay: 15
  tropical-travel: 7
  undercooked-pork: 20
  untreated-water: 8
findings:
  anorexia: 0.68
  ascites: 0.06
  bilirubinuria: 0.65
  canalicular-cholestasis: 0.4
  chills: 0.14
  cola-colored-urine: 0.3
  conjugated-hyperbilirubinemia: 0.76
  course-days: 0.68
  course-hours: 0.04
  course-months: 0.03
  course-weeks: 0.25
  dark-urine: 0.72
  diarrhea: 0.14
  epigastric-pain: 0.2
  extreme-transaminases: 0.65
  fatigue: 0.72
  fever: 0.42
  flu-like-illness: 0.25
  gallbladder-wall-thickening: 0.3
  generalized-weakness: 0.35
  headache: 0.17
  hepatic-encephalopathy: 0.05
  hepatitis-e-igm: 0.93
  hepatocyte-necrosis: 0.6
  hepatomegaly: 0.48
  high-alkaline-phosphatase: 0.68
  high-ggt: 0.78
  high-ldh: 0.42
  high-transaminases: 0.95
  hyperbilirubinemia: 0.85
  hypoalbuminemia: 0.25
  jaundice: 0.72
  joint-pain: 0.18
  malaise: 0.68
  marked-transaminases: 0.88
  myalgia: 0.25
  nausea: 0.62
  pale-stools: 0.28
  paresthesia: 0.04
  prolonged-pt: 0.28
  pruritus: 0.32
  rash: 0.05
  ruq-pain: 0.45
  ruq-tenderness: 0.42
  splenomegaly: 0.12
  tender-hepatomegaly: 0.35
  thrombocytopenia: 0.15
  urobilinogen-high: 0.3
  vomiting: 0.4
  weight-loss: 0.14
