# yaml-language-server: $schema=../../schema/disease.json
name: Hepatorenal syndrome
synonyms:
  - HRS-AKI
  - type 1 hepatorenal syndrome
  - hepatorenal failure
mondo: MONDO:0001382
icd10cm: [K76.7]
expected: 0.0001
ages: {"<15": 0.01, 15-44: 0.4, 45-64: 2, 65+: 1.4}
usual_ages: {from: 37, to: 74}
sexes: {male: 1.7, female: 1}
urgency: emergency
course: acute
broader: acute-kidney-injury
causes:
  hepatic-encephalopathy: 0.45
risks:
  diuretic-use: 5
  heavy-alcohol-use: 7
  known-viral-hepatitis: 8
  lactulose-use: 50
  nsaid-use: 1.5
  recent-hospitalization: 3
  recent-infection: 4
findings:
  abdominal-distension: 0.82
  anasarca: 0.17
  anemia: 0.65
  anorexia: 0.5
  anuria: 0.1
  ascites: 0.95
  ascitic-neutrophils: 0.25
  asterixis: 0.35
  bilateral-leg-edema: 0.47
  bloating: 0.49
  bruising: 0.25
  caput-medusae: 0.18
  concentrated-urine: 0.58
  confusion: 0.42
  course-days: 0.62
  course-hours: 0.13
  course-months: 0.04
  course-weeks: 0.21
  creatinine-unresponsive-to-volume: 0.82
  dark-urine: 0.35
  dizziness: 0.19
  dyspnea: 0.22
  esophageal-varices: 0.58
  exertional-dyspnea: 0.16
  fatigue: 0.62
  generalized-weakness: 0.48
  gi-bleeding: 0.14
  gynecomastia: 0.15
  hepatic-encephalopathy: 0.45
  high-ammonia: 0.48
  high-bun: 0.88
  high-creatinine: 0.95
  high-lactate: 0.3
  high-renin: 0.6
  high-saag: 0.85
  high-transaminases: 0.65
  hyperbilirubinemia: 0.83
  hyperkalemia: 0.28
  hypoalbuminemia: 0.88
  hyponatremia: 0.72
  hypotension: 0.48
  jaundice: 0.72
  known-cirrhosis: 0.85
  known-liver-disease: 0.92
  lethargy: 0.35
  leukocytosis: 0.35
  low-bicarbonate: 0.38
  low-fena: 0.88
  low-gfr: 0.92
  low-urine-sodium: 0.85
  malaise: 0.22
  muscle-atrophy: 0.35
  nausea: 0.32
  nodular-liver: 0.77
  oliguria: 0.75
  pallor: 0.29
  palmar-erythema: 0.3
  pleural-effusion: 0.2
  portal-hypertension: 0.77
  prolonged-pt: 0.83
  spider-angiomas: 0.41
  splenomegaly: 0.53
  tachycardia: 0.35
  thrombocytopenia: 0.83
  very-high-creatinine: 0.5
  vomiting: 0.17
  weight-gain: 0.32
