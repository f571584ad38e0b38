# yaml-language-server: $schema=../../schema/disease.json
name: Amebic liver abscess
synonyms:
  - hepatic amebiasis
  - amoebic liver abscess
  - amebic hepatic abscess
icd10cm: [A06.4]
expected: 0.00002
ages: {"<15": 0.2, 15-44: 1.8, 45-64: 1.1, 65+: 0.4}
usual_ages: {from: 20, to: 65}
sexes: {male: 7, female: 1}
urgency: urgent
course: acute
broader: amebiasis
risks:
  heavy-alcohol-use: 3
  immigrant: 8
  latin-america-stay: 10
  recent-diarrheal-illness: 4
  sex-between-men: 4
  south-asia-stay: 15
  southeast-asia-stay: 6
  tropical-travel: 25
  untreated-water: 8
findings:
  abdominal-distension: 0.14
  abdominal-guarding: 0.22
  anemia: 0.48
  anorexia: 0.4
  antibiotic-failure: 0.22
  atelectasis: 0.22
  bloody-diarrhea: 0.09
  chills: 0.4
  course-days: 0.58
  course-hours: 0.04
  course-months: 0.08
  course-weeks: 0.3
  cystic-mass: 0.25
  decreased-breath-sounds: 0.22
  diarrhea: 0.25
  dry-cough: 0.22
  dyspnea: 0.15
  elevated-hemidiaphragm: 0.38
  entamoeba: 0.92
  epigastric-pain: 0.22
  fatigue: 0.4
  fever: 0.9
  generalized-weakness: 0.18
  headache: 0.18
  hepatomegaly: 0.6
  high-alkaline-phosphatase: 0.72
  high-crp: 0.92
  high-esr: 0.7
  high-fever: 0.45
  high-ggt: 0.55
  high-transaminases: 0.48
  hyperbilirubinemia: 0.22
  hypoalbuminemia: 0.52
  hyponatremia: 0.25
  jaundice: 0.11
  leukocytosis: 0.75
  liver-abscess: 0.95
  liver-mass: 0.4
  malaise: 0.5
  myalgia: 0.14
  nausea: 0.38
  neutrophilia: 0.7
  night-sweats: 0.32
  pain-radiating-to-right-shoulder: 0.25
  pleural-effusion: 0.3
  pleuritic-chest-pain: 0.2
  prolonged-fever: 0.35
  prolonged-pt: 0.3
  rigors: 0.28
  ruq-mass: 0.1
  ruq-pain: 0.85
  ruq-tenderness: 0.8
  stool-parasites: 0.18
  tachycardia: 0.55
  tachypnea: 0.18
  tender-hepatomegaly: 0.52
  thrombocytosis: 0.22
  vomiting: 0.25
  weight-loss: 0.4
