# yaml-language-server: $schema=../../schema/disease.json
name: Minimal change disease
synonyms: [minimal change nephrotic syndrome, lipoid nephrosis, nil disease, steroid-sensitive nephrotic syndrome]
mondo: MONDO:0006835
icd10cm: [N04.0]
expected: 0.00003
ages: {"<15": 5, 15-44: 0.7, 45-64: 0.4, 65+: 0.5}
usual_ages: {from: 2, to: 66}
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
  abdominal-distension: 0.28
  abdominal-pain: 0.17
  anasarca: 0.38
  anorexia: 0.22
  ascites: 0.32
  bilateral-leg-edema: 0.85
  concentrated-urine: 0.45
  course-days: 0.52
  course-hours: 0.05
  course-months: 0.07
  course-weeks: 0.36
  diarrhea: 0.1
  dyspnea: 0.12
  elevated-blood-pressure: 0.18
  facial-swelling: 0.55
  fatigue: 0.4
  fatty-casts: 0.45
  foamy-urine: 0.55
  generalized-weakness: 0.18
  high-bun: 0.25
  high-cholesterol: 0.88
  high-creatinine: 0.17
  high-d-dimer: 0.3
  high-esr: 0.5
  high-ige: 0.3
  high-triglycerides: 0.62
  hyaline-casts: 0.35
  hypoalbuminemia: 0.95
  hypocalcemia: 0.38
  hyponatremia: 0.22
  irritability: 0.15
  leukonychia: 0.05
  low-igg: 0.48
  low-total-protein: 0.82
  low-urine-sodium: 0.35
  malaise: 0.25
  microscopic-hematuria: 0.18
  nausea: 0.1
  nephrotic-proteinuria: 0.94
  oliguria: 0.32
  pallor: 0.14
  periorbital-edema: 0.8
  pleural-effusion: 0.22
  podocyte-effacement: 0.95
  proteinuria: 0.95
  scrotal-swelling: 0.15
  steroid-responsive: 0.85
  sudden-onset: 0.4
  thrombocytosis: 0.25
  weight-gain: 0.65
  worse-in-morning: 0.22
