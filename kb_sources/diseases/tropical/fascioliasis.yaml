# yaml-language-server: $schema=../../schema/disease.json
name: Fascioliasis
synonyms:
  - Fasciola hepatica infection
  - sheep liver fluke infection
  - fasciolosis
  - hepatic fascioliasis
mondo: MONDO:0004668
icd10cm: [B66.3]
expected: 0.0000004
ages: {"<15": 0.8, 15-44: 1.2, 45-64: 1.2, 65+: 0.6}
usual_ages: {from: 10, to: 68}
urgency: routine
course: chronic
risks:
  immigrant: 10
  latin-america-stay: 20
  livestock-contact: 25
  middle-east-stay: 20
  raw-watercress: 1500
  rural-residence: 5
  tropical-travel: 20
  untreated-water: 10
findings:
  abdominal-lymphadenopathy: 0.2
  anemia: 0.32
  anorexia: 0.38
  ascites: 0.05
  bile-duct-dilation: 0.27
  biliary-colic: 0.22
  chills: 0.16
  cough: 0.12
  course-days: 0.15
  course-hours: 0.02
  course-months: 0.4
  course-weeks: 0.43
  diarrhea: 0.14
  eosinophilia: 0.9
  epigastric-pain: 0.38
  fasciola: 0.92
  fatigue: 0.42
  fever: 0.52
  generalized-weakness: 0.19
  headache: 0.12
  hepatomegaly: 0.42
  hepatosplenic-microabscesses: 0.22
  high-alkaline-phosphatase: 0.55
  high-crp: 0.5
  high-esr: 0.55
  high-ggt: 0.5
  high-ige: 0.65
  high-transaminases: 0.48
  jaundice: 0.17
  joint-pain: 0.1
  leukocytosis: 0.55
  liver-abscess: 0.25
  liver-mass: 0.25
  liver-tracts: 0.62
  malaise: 0.42
  marked-eosinophilia: 0.7
  myalgia: 0.16
  nausea: 0.38
  night-sweats: 0.14
  pleural-effusion: 0.06
  pruritus: 0.22
  ruq-pain: 0.72
  ruq-tenderness: 0.48
  splenomegaly: 0.09
  stool-parasites: 0.28
  tissue-eosinophilia: 0.25
  urticaria: 0.17
  vomiting: 0.22
  weight-loss: 0.35
