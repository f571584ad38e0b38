# yaml-language-server: $schema=../../schema/disease.json
name: Drug-induced liver injury
synonyms:
  - DILI
  - drug-induced hepatitis
  - toxic hepatitis
  - drug hepatotoxicity
  - herb-induced liver injury
  - drug-induced cholestasis
mondo: MONDO:0005359
icd10cm: [K71]
expected: 0.00011
ages: {"<15": 0.15, 15-44: 0.9, 45-64: 1.4, 65+: 1.4}
usual_ages: {from: 20, to: 79}
sexes: {male: 0.75, female: 1}
urgency: urgent
course: acute
causes:
  acute-liver-failure: 0.06
risks:
  amiodarone-use: 4
  androgen-use: 20
  anticonvulsant-use: 3
  antifungal-use: 8
  antituberculous-drug-use: 60
  ayurvedic-remedy: 40
  beta-lactam-use: 7
  checkpoint-inhibitor-use: 25
  herbal-supplement-use: 12
  kinase-inhibitor-use: 10
  methotrexate-use: 3
  nsaid-use: 1.5
  recent-antibiotics: 7
  statin-use: 1.3
  valproate-use: 5
findings:
  ana-positive: 0.2
  anorexia: 0.52
  anti-smooth-muscle: 0.12
  ascites: 0.06
  bilirubinuria: 0.48
  canalicular-cholestasis: 0.45
  chronic-inflammatory-infiltrate: 0.35
  confusion: 0.06
  conjugated-hyperbilirubinemia: 0.62
  course-days: 0.45
  course-hours: 0.04
  course-months: 0.07
  course-weeks: 0.44
  dark-urine: 0.58
  diarrhea: 0.08
  eosinophilia: 0.14
  epigastric-pain: 0.17
  excoriations: 0.12
  extreme-transaminases: 0.28
  fatigue: 0.65
  fever: 0.18
  gallbladder-wall-thickening: 0.12
  generalized-weakness: 0.25
  hepatic-encephalopathy: 0.05
  hepatocyte-necrosis: 0.52
  hepatomegaly: 0.2
  high-alkaline-phosphatase: 0.68
  high-ferritin: 0.3
  high-ggt: 0.78
  high-ldh: 0.35
  high-transaminases: 0.95
  hyperbilirubinemia: 0.7
  hypoalbuminemia: 0.25
  incidental-presentation: 0.14
  interface-hepatitis: 0.3
  jaundice: 0.64
  joint-pain: 0.07
  malaise: 0.45
  marked-alkaline-phosphatase: 0.27
  marked-transaminases: 0.68
  nausea: 0.55
  new-medication: 0.75
  pale-stools: 0.24
  prolonged-pt: 0.27
  pruritus: 0.42
  rash: 0.14
  ruq-pain: 0.32
  ruq-tenderness: 0.24
  tissue-eosinophilia: 0.27
  vomiting: 0.24
  weight-loss: 0.16
