# yaml-language-server: $schema=../../schema/disease.json
name: Hepatic veno-occlusive disease
synonyms:
  - sinusoidal obstruction syndrome
  - hepatic sinusoidal obstruction syndrome
  - veno-occlusive disease of the liver
mondo: MONDO:0019514
icd10cm: [K76.5]
expected: 0.000006
ages: {"<15": 1.3, 15-44: 1, 45-64: 1.1, 65+: 0.6}
usual_ages: {from: 2, to: 66}
sexes: {male: 1.1, female: 1}
urgency: urgent
course: acute
causes:
  acute-liver-failure: 0.1
  hepatorenal-syndrome: 0.15
risks:
  chemotherapy: 35
  herbal-supplement-use: 5
  immunosuppressant-use: 5
  known-blood-cancer: 40
  platinum-chemotherapy: 12
  prior-stem-cell-transplant: 600
  radiation-therapy: 5
findings:
  abdominal-distension: 0.75
  anasarca: 0.17
  anemia: 0.55
  anorexia: 0.42
  ascites: 0.82
  bilateral-leg-edema: 0.52
  bloating: 0.45
  centrilobular-congestion: 0.75
  confusion: 0.14
  conjugated-hyperbilirubinemia: 0.75
  course-days: 0.58
  course-hours: 0.1
  course-months: 0.05
  course-weeks: 0.27
  dark-urine: 0.3
  dyspnea: 0.25
  fatigue: 0.42
  fever: 0.22
  gallbladder-wall-thickening: 0.55
  generalized-weakness: 0.19
  hepatic-encephalopathy: 0.12
  hepatomegaly: 0.82
  high-alkaline-phosphatase: 0.52
  high-bun: 0.38
  high-creatinine: 0.4
  high-d-dimer: 0.5
  high-ggt: 0.62
  high-ldh: 0.45
  high-liver-stiffness: 0.62
  high-saag: 0.72
  high-transaminases: 0.75
  hyperbilirubinemia: 0.9
  hypoalbuminemia: 0.52
  hypoxemia: 0.25
  jaundice: 0.75
  low-urine-sodium: 0.3
  marked-thrombocytopenia: 0.48
  multiorgan-failure: 0.22
  nausea: 0.35
  oliguria: 0.3
  pallor: 0.25
  pleural-effusion: 0.32
  portal-hypertension: 0.68
  prolonged-pt: 0.48
  reversed-portal-flow: 0.48
  ruq-pain: 0.72
  ruq-tenderness: 0.7
  sinusoidal-obstruction: 0.88
  splenomegaly: 0.3
  tender-hepatomegaly: 0.7
  thrombocytopenia: 0.78
  vomiting: 0.22
  weight-gain: 0.8
  respiratory-failure: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  prolonged-ptt: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
