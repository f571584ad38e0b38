# yaml-language-server: $schema=../../schema/disease.json
name: Membranous nephropathy
synonyms: [membranous glomerulonephritis, membranous glomerulopathy, PLA2R-associated nephropathy]
mondo: MONDO:0005376
icd10cm: [N04.2, N05.2, N03.2]
prior: 0.00002
ages: {"<15": 0.08, 15-44: 0.6, 45-64: 1.5, 65+: 1.7}
sexes: {male: 2, female: 1}
urgency: routine
course: chronic
broader: nephrotic-syndrome
causes:
  nephrotic-syndrome: 0.78
  renal-vein-thrombosis: 0.08
  pulmonary-embolism: 0.05
risks:
  known-cancer: 2
  known-viral-hepatitis: 4
  nsaid-use: 1.5
  known-lupus: 6
  mercury-exposure: 15
findings:
  proteinuria: 0.95
  membranous-pattern: 0.93
  subepithelial-deposits: 0.92
  hypoalbuminemia: 0.85
  bilateral-leg-edema: 0.82
  nephrotic-proteinuria: 0.8
  high-cholesterol: 0.8
  pla2r-antibody: 0.7
  low-total-protein: 0.7
  podocyte-effacement: 0.65
  gradual-onset: 0.62
  course-months: 0.58
  foamy-urine: 0.58
  high-triglycerides: 0.55
  weight-gain: 0.48
  fatty-casts: 0.42
  fatigue: 0.42
  microscopic-hematuria: 0.38
  elevated-blood-pressure: 0.38
  course-weeks: 0.35
  periorbital-edema: 0.35
  low-igg: 0.32
  high-creatinine: 0.22
  anasarca: 0.18
  dyspnea: 0.15
  pleural-effusion: 0.15
  ascites: 0.12
  course-days: 0.07
  venous-thrombus-on-imaging: 0.07
