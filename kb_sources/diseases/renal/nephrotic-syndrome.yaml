# yaml-language-server: $schema=../../schema/disease.json
name: Nephrotic syndrome
synonyms: [nephrosis, steroid-resistant nephrotic syndrome]
mondo: MONDO:0005377
icd10cm: [N04.9, N04.8]
icd9cm: ["581"]
expected: 0.0001
ages: {"<15": 1.5, 15-44: 0.8, 45-64: 1, 65+: 1.1}
usual_ages: {from: 2.5, to: 76}
sexes: {male: 1.3, female: 1}
urgency: urgent
course: chronic
causes:
  chronic-kidney-disease: 0.15
  deep-vein-thrombosis: 0.03
  pulmonary-embolism: 0.02
  renal-vein-thrombosis: 0.05
  spontaneous-bacterial-peritonitis: 0.01
risks:
  african-ancestry: 1.7
  injection-drug-use: 2
  known-atopy: 1.4
  known-blood-cancer: 4
  known-cancer: 1.4
  known-diabetes: 2
  known-hiv: 4
  known-lupus: 15
  known-nephrotic-syndrome: 180
  known-rheumatoid-arthritis: 2
  known-sickle-cell: 5
  known-viral-hepatitis: 3
  nsaid-use: 1.5
  obesity: 1.2
  recent-respiratory-infection: 3
  recent-vaccination: 1.5
findings:
  abdominal-distension: 0.17
  abdominal-pain: 0.12
  amyloid-deposits: 0.03
  anasarca: 0.25
  anemia: 0.03
  anorexia: 0.28
  ascites: 0.17
  bilateral-leg-edema: 0.82
  bloating: 0.15
  chest-dullness: 0.03
  course-days: 0.22
  course-hours: 0.02
  course-months: 0.33
  course-weeks: 0.43
  decreased-breath-sounds: 0.03
  diabetic-retinopathy: 0.03
  diarrhea: 0.03
  dyspnea: 0.17
  edema: 0.93
  elevated-blood-pressure: 0.17
  exertional-dyspnea: 0.03
  facial-swelling: 0.55
  fatigue: 0.42
  fatty-casts: 0.42
  flank-pain: 0.03
  foamy-urine: 0.66
  generalized-weakness: 0.15
  gradual-onset: 0.42
  hbsag-positive: 0.03
  hepatitis-c-positive: 0.03
  high-bun: 0.17
  high-cholesterol: 0.66
  high-creatinine: 0.17
  high-esr: 0.42
  high-triglycerides: 0.42
  hyaline-casts: 0.17
  hypoalbuminemia: 0.94
  hypocalcemia: 0.17
  hyponatremia: 0.17
  known-hypertension: 0.17
  leukonychia: 0.03
  low-antithrombin: 0.2
  low-gfr: 0.17
  low-igg: 0.17
  low-total-protein: 0.66
  low-urine-sodium: 0.17
  low-vitamin-d: 0.17
  malaise: 0.17
  membranous-pattern: 0.17
  microscopic-hematuria: 0.17
  nephrotic-proteinuria: 0.93
  nodular-glomerulosclerosis: 0.17
  oliguria: 0.15
  pallor: 0.03
  periorbital-edema: 0.66
  pla2r-antibody: 0.16
  pleural-effusion: 0.17
  podocyte-effacement: 0.55
  proteinuria: 0.95
  recurrent-infections: 0.03
  renal-vein-thrombosis: 0.03
  scrotal-swelling: 0.17
  segmental-glomerulosclerosis: 0.2
  steroid-responsive: 0.35
  subepithelial-deposits: 0.2
  unilateral-leg-swelling: 0.03
  venous-thrombus-on-imaging: 0.03
  very-high-ldl: 0.35
  weight-gain: 0.66
  worse-in-morning: 0.17
  xanthomas: 0.03
