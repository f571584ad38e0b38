# yaml-language-server: $schema=../../schema/disease.json
name: Nephrotic syndrome
synonyms:
  - focal segmental glomerulosclerosis
  - membranous nephropathy
  - minimal change disease
  - nephrosis
mondo: MONDO:0005377
icd10cm: [N04.9, N04.8]
icd9cm: ["581"]
urgency: urgent
course: chronic
causes:
  chronic-kidney-disease: 0.15
  deep-vein-thrombosis: 0.03
  pulmonary-embolism: 0.02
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
  abdominal-distension: 0.2
  abdominal-pain: 0.025
  amyloid-deposits: 0.025
  anasarca: 0.5
  anemia: 0.025
  anorexia: 0.2
  ascites: 0.2
  bilateral-leg-edema: 0.8
  chest-dullness: 0.025
  course-days: 0.2
  course-months: 0.5
  course-weeks: 0.5
  decreased-breath-sounds: 0.025
  diabetic-retinopathy: 0.025
  diarrhea: 0.025
  dyspnea: 0.2
  edema: 0.985
  elevated-blood-pressure: 0.2
  exertional-dyspnea: 0.025
  facial-swelling: 0.5
  fatigue: 0.5
  fatty-casts: 0.5
  flank-pain: 0.025
  foamy-urine: 0.8
  gradual-onset: 0.5
  hbsag-positive: 0.025
  hepatitis-c-positive: 0.025
  high-bun: 0.2
  high-cholesterol: 0.8
  high-creatinine: 0.2
  high-esr: 0.5
  high-triglycerides: 0.5
  hyaline-casts: 0.2
  hypoalbuminemia: 0.985
  hypocalcemia: 0.2
  hyponatremia: 0.2
  known-hypertension: 0.2
  leukonychia: 0.025
  low-gfr: 0.2
  low-igg: 0.2
  low-total-protein: 0.8
  low-urine-sodium: 0.2
  low-vitamin-d: 0.2
  malaise: 0.2
  membranous-pattern: 0.2
  microscopic-hematuria: 0.2
  nephrotic-proteinuria: 0.985
  nodular-glomerulosclerosis: 0.2
  oliguria: 0.025
  pallor: 0.025
  periorbital-edema: 0.8
  pleural-effusion: 0.2
  podocyte-effacement: 0.8
  proteinuria: 0.985
  recurrent-infections: 0.025
  renal-vein-thrombosis: 0.025
  scrotal-swelling: 0.2
  unilateral-leg-swelling: 0.025
  venous-thrombus-on-imaging: 0.025
  weight-gain: 0.8
  worse-in-morning: 0.2
  xanthomas: 0.025
