# yaml-language-server: $schema=../../schema/disease.json
name: Chronic kidney disease
synonyms:
  - chronic renal failure
  - chronic renal insufficiency
  - CKD
  - end-stage renal disease
  - ESRD
  - uremia
mondo: MONDO:0005300
icd10cm: [N18, I12]
icd9cm: ["585", "586"]
urgency: routine
course: chronic
causes:
  acute-pericarditis: 0.01
  anemia-of-chronic-disease: 0.3
  congestive-heart-failure: 0.1
  gout: 0.03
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
findings:
  acidemia: 0.2
  altered-taste: 0.2
  anemia: 0.8
  anorexia: 0.5
  asterixis: 0.025
  bilateral-leg-edema: 0.5
  bone-pain: 0.025
  bruising: 0.025
  burr-cells: 0.025
  confusion: 0.2
  conjunctival-pallor: 0.2
  course-months: 0.8
  course-weeks: 0.2
  crackles: 0.2
  diabetic-retinopathy: 0.2
  distal-paresthesia: 0.2
  dry-skin: 0.2
  dyspnea: 0.2
  ecg-lvh: 0.2
  elevated-blood-pressure: 0.8
  excoriations: 0.2
  fatigue: 0.8
  foamy-urine: 0.2
  generalized-weakness: 0.2
  gradual-onset: 0.8
  hiccups: 0.025
  high-alkaline-phosphatase: 0.2
  high-anion-gap: 0.2
  high-bun: 0.985
  high-creatinine: 0.985
  high-pth: 0.5
  hyperkalemia: 0.5
  hypermagnesemia: 0.025
  hyperphosphatemia: 0.5
  hyperpigmentation: 0.025
  hyperuricemia: 0.5
  hypoalbuminemia: 0.2
  hypocalcemia: 0.5
  incidental-presentation: 0.2
  jugular-venous-distension: 0.025
  lethargy: 0.2
  loop-diuretic-use: 0.2
  low-bicarbonate: 0.5
  low-erythropoietin: 0.2
  low-gfr: 0.985
  low-vitamin-d: 0.5
  malaise: 0.2
  microscopic-hematuria: 0.2
  muscle-cramps: 0.2
  nausea: 0.5
  nephrotic-proteinuria: 0.025
  nocturia: 0.2
  nodular-glomerulosclerosis: 0.2
  oliguria: 0.2
  on-dialysis: 0.2
  pallor: 0.5
  pericardial-rub: 0.025
  peripheral-neuropathy: 0.2
  pleuritic-chest-pain: 0.025
  prolonged-bleeding-time: 0.025
  proteinuria: 0.8
  pruritus: 0.5
  restless-legs: 0.2
  small-kidneys: 0.5
  subperiosteal-resorption: 0.025
  uremic-signs: 0.2
  very-high-creatinine: 0.5
  vomiting: 0.2
  waxy-casts: 0.2
  weight-loss: 0.2
