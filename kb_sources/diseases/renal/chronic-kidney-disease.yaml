# yaml-language-server: $schema=../../schema/disease.json
name: Chronic kidney disease
synonyms:
  - chronic kidney failure
  - chronic renal failure
  - chronic renal insufficiency
  - CKD
  - end-stage kidney disease
  - end-stage renal disease
  - ESRD
  - uremia
  - stage 3 kidney disease
  - stage 4 kidney disease
mondo: MONDO:0005300
icd10cm: [N18, I12]
icd9cm: ["585", "586"]
expected: 0.0025
ages: {"<15": 0.03, 15-44: 0.25, 45-64: 1.1, 65+: 3.7}
usual_ages: {from: 38, to: 89}
urgency: routine
course: chronic
causes:
  acute-pericarditis: 0.01
  anemia-of-chronic-disease: 0.3
  calciphylaxis: 0.003
  congestive-heart-failure: 0.1
  gout: 0.03
  hyperkalemia: 0.18
  restless-legs-syndrome: 0.1
  secondary-hyperparathyroidism: 0.35
risks:
  african-ancestry: 1.6
  family-kidney-disease: 3
  known-coronary-disease: 1.6
  known-diabetes: 2.6
  known-heart-failure: 2.3
  known-hypertension: 2.1
  known-kidney-disease: 14
  known-lupus: 4
  known-polycystic-kidneys: 15
  nsaid-use: 1.4
  prior-kidney-transplant: 8
findings:
  acidemia: 0.17
  altered-taste: 0.17
  anemia: 0.66
  anorexia: 0.32
  antihypertensive-use: 0.5
  asterixis: 0.03
  bad-taste: 0.1
  bilateral-leg-edema: 0.42
  bone-pain: 0.03
  bruising: 0.03
  confusion: 0.06
  conjunctival-pallor: 0.17
  course-days: 0.05
  course-hours: 0.02
  course-months: 0.82
  course-weeks: 0.11
  crackles: 0.17
  diabetic-retinopathy: 0.17
  distal-paresthesia: 0.17
  dizziness: 0.13
  dry-skin: 0.17
  dyspnea: 0.17
  ecg-lvh: 0.17
  elevated-blood-pressure: {rate: 0.685, source: NHAMCS 2016-2021 without 2019, n: 103}  # written as 0.66
  excoriations: 0.17
  exertional-dyspnea: 0.17
  fatigue: 0.66
  foamy-urine: 0.17
  generalized-pruritus: 0.22
  generalized-weakness: 0.32
  gradual-onset: 0.66
  headache: 0.12
  hiccups: 0.03
  high-alkaline-phosphatase: 0.17
  high-anion-gap: 0.17
  high-bun: 0.88
  high-creatinine: 0.94
  high-pth: 0.42
  hyperkalemia: 0.42
  hyperphosphatemia: 0.42
  hyperpigmentation: 0.03
  hyperuricemia: 0.42
  hypoalbuminemia: 0.17
  hypocalcemia: 0.42
  incidental-presentation: 0.35
  insomnia: 0.22
  lethargy: 0.17
  loop-diuretic-use: 0.17
  low-bicarbonate: 0.42
  low-erythropoietin: 0.17
  low-gfr: 0.95
  low-vitamin-d: 0.42
  malaise: 0.17
  microscopic-hematuria: 0.17
  muscle-cramps: 0.25
  nausea: 0.28
  nephrotic-proteinuria: 0.03
  nocturia: 0.32
  nodular-glomerulosclerosis: 0.17
  normal-gap-acidosis: 0.2
  oliguria: 0.08
  on-dialysis: 0.17
  pallor: 0.3
  pericardial-rub: 0.03
  periorbital-edema: 0.15
  peripheral-neuropathy: 0.17
  poor-concentration: 0.15
  progressive-course: 0.33
  proteinuria: 0.66
  pruritus: 0.3
  renal-scarring: 0.1
  restless-legs: 0.17
  small-kidneys: 0.42
  soft-tissue-calcification: 0.04
  uremic-signs: 0.1
  very-high-creatinine: 0.42
  vomiting: 0.17
  waxy-casts: 0.08
  weight-loss: 0.17
  severe-hypertension: {rate: 0.154, source: NHAMCS 2016-2021 without 2019, n: 103}  # added by counting
