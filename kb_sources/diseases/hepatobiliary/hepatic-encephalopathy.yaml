# yaml-language-server: $schema=../../schema/disease.json
name: Hepatic encephalopathy
synonyms:
  - portosystemic encephalopathy
  - hepatic coma
  - overt hepatic encephalopathy
  - portal-systemic encephalopathy
mondo: MONDO:0001711
icd10cm: [K76.82]
expected: 0.0009
ages: {"<15": 0.02, 15-44: 0.35, 45-64: 2, 65+: 1.6}
usual_ages: {from: 39, to: 78}
sexes: {male: 1.5, female: 1}
urgency: emergency
course: relapsing
risks:
  diuretic-use: 4
  heavy-alcohol-use: 6
  known-viral-hepatitis: 10
  lactulose-use: 100
  medication-nonadherence: 4
  opioid-use: 1.6
  recent-infection: 2.5
  sedative-use: 2
findings:
  abdominal-distension: 0.47
  acute-confusion: 0.58
  agitation: 0.22
  alkalemia: 0.25
  altered-mental-status: 0.95
  anemia: 0.62
  anorexia: 0.35
  apathy: 0.25
  ascites: 0.63
  asterixis: 0.68
  ataxia: 0.2
  babinski-sign: 0.1
  basal-ganglia-signal: 0.2
  bilateral-leg-edema: 0.42
  bloating: 0.28
  bruising: 0.22
  caput-medusae: 0.14
  coma: 0.12
  confusion: 0.88
  constipation: 0.25
  course-days: 0.45
  course-hours: 0.45
  course-months: 0.02
  course-weeks: 0.08
  dark-urine: 0.26
  daytime-sleepiness: 0.42
  dehydration: 0.22
  dysarthria: 0.35
  eeg-slowing: 0.78
  episodic-course: 0.32
  esophageal-varices: 0.52
  fall: 0.12
  fatigue: 0.4
  fetor-hepaticus: 0.25
  fever: 0.12
  fluctuating-cognition: 0.4
  gait-disturbance: 0.3
  generalized-weakness: 0.38
  gi-bleeding: 0.17
  gynecomastia: 0.15
  hepatic-encephalopathy: 0.6
  high-alkaline-phosphatase: 0.4
  high-ammonia: 0.88
  high-bun: 0.35
  high-creatinine: 0.35
  high-transaminases: 0.58
  hyperbilirubinemia: 0.74
  hyperreflexia: 0.18
  hypoalbuminemia: 0.79
  hypocapnia: 0.3
  hypokalemia: 0.22
  hyponatremia: 0.42
  increased-tone: 0.14
  insomnia: 0.25
  irritability: 0.22
  jaundice: 0.47
  known-cirrhosis: 0.85
  known-liver-disease: 0.92
  lethargy: 0.7
  leukocytosis: 0.2
  melena: 0.12
  memory-loss: 0.3
  muscle-atrophy: 0.28
  nausea: 0.17
  nodular-liver: 0.68
  pallor: 0.28
  palmar-erythema: 0.26
  personality-change: 0.32
  poor-concentration: 0.48
  portal-hypertension: 0.68
  prolonged-pt: 0.74
  psychomotor-retardation: 0.32
  seizure: 0.02
  spider-angiomas: 0.37
  splenomegaly: 0.47
  tachycardia: 0.25
  thrombocytopenia: 0.74
  tremor: 0.24
