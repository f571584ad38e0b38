# yaml-language-server: $schema=../../schema/disease.json
name: Esophageal varices
synonyms:
  - variceal bleeding
  - variceal hemorrhage
  - bleeding esophageal varices
  - gastric varices
  - gastroesophageal varices
mondo: MONDO:0001221
icd10cm: [I85, I86.4]
expected: 0.0005
ages: {"<15": 0.06, 15-44: 0.55, 45-64: 2, 65+: 1.3}
usual_ages: {from: 33, to: 76}
sexes: {male: 2, female: 1}
urgency: emergency
course: relapsing
causes:
  hemorrhagic-shock: 0.25
  hepatic-encephalopathy: 0.22
  spontaneous-bacterial-peritonitis: 0.06
risks:
  beta-blocker-use: 2
  heavy-alcohol-use: 8
  injection-drug-use: 3
  known-cirrhosis: 90
  known-liver-disease: 30
  known-myeloid-disorder: 4
  known-viral-hepatitis: 12
  lactulose-use: 25
findings:
  abdominal-distension: 0.45
  anemia: 0.89
  anorexia: 0.24
  ascites: 0.6
  asterixis: 0.15
  bilateral-leg-edema: 0.4
  bloating: 0.27
  bruising: 0.2
  caput-medusae: 0.18
  cirrhosis-on-biopsy: 0.7
  coffee-ground-emesis: 0.25
  confusion: 0.22
  cool-extremities: 0.2
  course-days: 0.14
  course-hours: 0.75
  course-months: 0.07
  course-weeks: 0.04
  dark-urine: 0.25
  dizziness: 0.37
  epigastric-pain: 0.14
  esophageal-varices: 0.95
  exertional-dyspnea: 0.22
  fatigue: 0.42
  fecal-occult-blood: 0.78
  generalized-weakness: 0.37
  gi-bleeding: 0.92
  gynecomastia: 0.14
  hematemesis: 0.78
  hematochezia: 0.14
  hepatic-encephalopathy: 0.22
  hepatomegaly: 0.25
  high-alkaline-phosphatase: 0.35
  high-ammonia: 0.35
  high-ast-alt-ratio: 0.38
  high-bun: 0.55
  high-bun-creatinine-ratio: 0.52
  high-creatinine: 0.22
  high-lactate: 0.38
  high-liver-stiffness: 0.7
  high-transaminases: 0.55
  hyperbilirubinemia: 0.7
  hypoalbuminemia: 0.75
  hyponatremia: 0.28
  hypotension: 0.42
  jaundice: 0.45
  leukocytosis: 0.25
  leukopenia: 0.2
  major-blood-loss: 0.42
  melena: 0.65
  nausea: 0.48
  nodular-liver: 0.65
  orthostatic-hypotension: 0.32
  pallor: 0.47
  palmar-erythema: 0.25
  portal-hypertension: 0.9
  portal-vein-thrombosis: 0.15
  presyncope: 0.26
  prolonged-pt: 0.7
  severe-anemia: 0.45
  shock: 0.22
  spider-angiomas: 0.35
  splenomegaly: 0.6
  sudden-onset: 0.62
  sweating: 0.2
  syncope: 0.13
  tachycardia: 0.68
  thrombocytopenia: 0.7
  vomiting: 0.78
