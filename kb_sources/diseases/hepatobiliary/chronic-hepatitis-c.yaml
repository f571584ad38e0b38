# yaml-language-server: $schema=../../schema/disease.json
name: Chronic hepatitis C
synonyms:
  - chronic HCV infection
  - hep C
  - chronic hepatitis C infection
  - HCV
  - hepatitis C
mondo: MONDO:0005354
icd10cm: [B18.2, B19.2]
expected: 0.00025
ages: {"<15": 0.02, 15-44: 0.9, 45-64: 1.9, 65+: 0.9}
usual_ages: {from: 26, to: 71}
sexes: {male: 1.7, female: 1}
urgency: routine
course: chronic
broader: chronic-active-hepatitis
causes:
  cirrhosis: 0.22
  cryoglobulinemic-vasculitis: 0.03
  hepatocellular-carcinoma: 0.02
  porphyria-cutanea-tarda: 0.01
risks:
  blood-transfusion: 5
  healthcare-worker: 1.4
  homeless-or-prison: 6
  illicit-drug-use: 5
  injection-drug-use: 35
  known-bleeding-disorder: 5
  known-hiv: 8
  known-viral-hepatitis: 40
  on-dialysis: 5
  opioid-substitution: 15
  sex-between-men: 2.5
  tattoos: 2.5
findings:
  abdominal-distension: 0.07
  anorexia: 0.16
  ascites: 0.06
  bilateral-leg-edema: 0.07
  chronic-inflammatory-infiltrate: 0.58
  cirrhosis-on-biopsy: 0.22
  course-days: 0.03
  course-hours: 0.01
  course-months: 0.86
  course-weeks: 0.1
  cryoglobulins: 0.28
  dark-urine: 0.08
  depressed-mood: 0.2
  dorsal-hand-blisters: 0.015
  dry-eyes: 0.08
  dry-mouth: 0.1
  esophageal-varices: 0.09
  fatigue: 0.6
  fatty-liver: 0.35
  generalized-weakness: 0.27
  hepatitis-c-positive: 0.95
  hepatomegaly: 0.25
  high-afp: 0.12
  high-ferritin: 0.25
  high-ggt: 0.45
  high-igg: 0.28
  high-liver-stiffness: 0.45
  high-transaminases: 0.72
  hyperbilirubinemia: 0.14
  hyperglycemia: 0.18
  hypoalbuminemia: 0.15
  incidental-presentation: 0.58
  insomnia: 0.17
  interface-hepatitis: 0.5
  jaundice: 0.07
  joint-pain: 0.24
  low-c4: 0.15
  malaise: 0.28
  myalgia: 0.18
  nausea: 0.15
  nodular-liver: 0.18
  palmar-erythema: 0.12
  palpable-purpura: 0.03
  paresthesia: 0.1
  poor-concentration: 0.18
  portal-hypertension: 0.11
  prolonged-pt: 0.13
  proteinuria: 0.06
  pruritus: 0.14
  rheumatoid-factor: 0.32
  ruq-pain: 0.2
  spider-angiomas: 0.14
  splenomegaly: 0.16
  thrombocytopenia: 0.28
  weight-loss: 0.09
