# yaml-language-server: $schema=../../schema/disease.json
name: Acute kidney injury
synonyms: [AKI, acute renal failure, acute kidney failure, acute renal insufficiency, acute-on-chronic kidney injury]
mondo: MONDO:0002492
icd10cm: [N17.9, N17.8]
prior: 0.004
ages: {"<15": 0.1, 15-44: 0.3, 45-64: 1, 65+: 3.5}
sexes: {male: 1.2, female: 1}
urgency: urgent
course: acute
causes:
  hyperkalemia: 0.15
risks:
  known-kidney-disease: 5
  nephrotoxic-drug-use: 6
  nsaid-use: 2
  ace-inhibitor-use: 2
  diuretic-use: 2.5
  iodinated-contrast: 4
  recent-sepsis: 8
  recent-hypotension: 8
  recent-surgery: 2
  known-heart-failure: 3
  known-cirrhosis: 3
  known-diabetes: 2
findings:
  high-creatinine: 0.95
  high-bun: 0.92
  low-gfr: 0.92
  course-days: 0.63
  fatigue: 0.52
  oliguria: 0.5
  low-bicarbonate: 0.5
  generalized-weakness: 0.48
  very-high-creatinine: 0.45
  anorexia: 0.45
  dehydration: 0.45
  nausea: 0.42
  hyperuricemia: 0.42
  proteinuria: 0.42
  low-fena: 0.42
  hyperphosphatemia: 0.4
  anemia: 0.4
  high-bun-creatinine-ratio: 0.4
  high-fena: 0.38
  tachycardia: 0.35
  hyperkalemia: 0.35
  malaise: 0.32
  vomiting: 0.32
  high-anion-gap: 0.32
  acidemia: 0.3
  bilateral-leg-edema: 0.28
  hyponatremia: 0.28
  hypotension: 0.27
  elevated-blood-pressure: 0.27
  microscopic-hematuria: 0.25
  granular-casts: 0.25
  confusion: 0.24
  lethargy: 0.24
  dyspnea: 0.24
  course-hours: 0.22
  hypocalcemia: 0.22
  dark-urine: 0.2
  diarrhea: 0.2
  dizziness: 0.2
  course-weeks: 0.15
  weight-gain: 0.12
  pulmonary-edema: 0.12
  flank-pain: 0.1
  anuria: 0.08
  hydronephrosis: 0.08
  pruritus: 0.06
  asterixis: 0.05
