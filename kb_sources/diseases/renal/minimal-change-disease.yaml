# yaml-language-server: $schema=../../schema/disease.json
name: Minimal change disease
synonyms: [minimal change nephrotic syndrome, lipoid nephrosis, nil disease, steroid-sensitive nephrotic syndrome]
mondo: MONDO:0006835
icd10cm: [N04.0]
prior: 0.00003
ages: {"<15": 5, 15-44: 0.7, 45-64: 0.4, 65+: 0.5}
sexes: {male: 1.6, female: 1}
urgency: urgent
course: relapsing
broader: nephrotic-syndrome
risks:
  recent-respiratory-infection: 3
  known-atopy: 2
  nsaid-use: 2
  known-blood-cancer: 4
  recent-vaccination: 2
  known-nephrotic-syndrome: 80
findings:
  proteinuria: 0.95
  hypoalbuminemia: 0.95
  podocyte-effacement: 0.95
  nephrotic-proteinuria: 0.94
  high-cholesterol: 0.88
  bilateral-leg-edema: 0.85
  steroid-responsive: 0.85
  low-total-protein: 0.82
  periorbital-edema: 0.8
  weight-gain: 0.65
  high-triglycerides: 0.62
  facial-swelling: 0.55
  foamy-urine: 0.55
  course-days: 0.52
  high-esr: 0.5
  low-igg: 0.48
  fatty-casts: 0.45
  fatigue: 0.4
  anasarca: 0.38
  hypocalcemia: 0.38
  course-weeks: 0.36
  ascites: 0.32
  oliguria: 0.32
  abdominal-distension: 0.28
  thrombocytosis: 0.25
  pleural-effusion: 0.22
  anorexia: 0.22
  worse-in-morning: 0.22
  hyponatremia: 0.22
  microscopic-hematuria: 0.18
  elevated-blood-pressure: 0.18
  abdominal-pain: 0.17
  high-creatinine: 0.17
  scrotal-swelling: 0.15
  dyspnea: 0.12
  course-months: 0.07
  course-hours: 0.05
