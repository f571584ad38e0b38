# yaml-language-server: $schema=../../schema/disease.json
name: Membranous nephropathy
synonyms: [membranous glomerulonephritis, membranous glomerulopathy, PLA2R-associated nephropathy]
mondo: MONDO:0005376
icd10cm: [N04.2, N05.2, N03.2]
expected: 0.00002
ages: {"<15": 0.08, 15-44: 0.6, 45-64: 1.5, 65+: 1.7}
usual_ages: {from: 27, to: 78}
sexes: {male: 2, female: 1}
urgency: routine
course: chronic
broader: nephrotic-syndrome
causes: {pulmonary-embolism: 0.05, renal-vein-thrombosis: 0.08}
risks:
  known-cancer: 2
  known-viral-hepatitis: 4
  nsaid-use: 1.5
  known-lupus: 6
  mercury-exposure: 15
findings:
  abdominal-distension: 0.14
  anasarca: 0.18
  anemia: 0.17
  anorexia: 0.17
  ascites: 0.12
  bilateral-leg-edema: 0.82
  course-days: 0.07
  course-months: 0.58
  course-weeks: 0.35
  dyspnea: 0.15
  elevated-blood-pressure: 0.38
  fatigue: 0.42
  fatty-casts: 0.42
  flank-pain: 0.05
  foamy-urine: 0.58
  generalized-weakness: 0.19
  gradual-onset: 0.62
  high-cholesterol: 0.8
  high-creatinine: 0.22
  high-d-dimer: 0.4
  high-esr: 0.45
  high-triglycerides: 0.55
  hyaline-casts: 0.25
  hypoalbuminemia: 0.85
  hypocalcemia: 0.35
  incidental-presentation: 0.2
  low-gfr: 0.25
  low-igg: 0.32
  low-total-protein: 0.7
  membranous-pattern: 0.93
  microscopic-hematuria: 0.38
  nephrotic-proteinuria: 0.8
  periorbital-edema: 0.35
  pla2r-antibody: 0.7
  pleural-effusion: 0.15
  podocyte-effacement: 0.65
  progressive-course: 0.31
  proteinuria: 0.95
  pulmonary-artery-filling-defect: 0.05
  renal-vein-thrombosis: 0.08
  scrotal-swelling: 0.07
  subepithelial-deposits: 0.92
  venous-thrombus-on-imaging: 0.07
  weight-gain: 0.48
