# yaml-language-server: $schema=../../schema/disease.json
name: Acute kidney injury
synonyms: [AKI, acute renal failure, acute kidney failure, acute renal insufficiency, acute-on-chronic kidney injury]
mondo: MONDO:0002492
icd10cm: [N17.9, N17.8]
expected: 0.004
ages: {"<15": 0.1, 15-44: 0.3, 45-64: 1, 65+: 3.5}
usual_ages: {from: 30, to: 90}
sexes: {male: 1.2, female: 1}
urgency: urgent
course: acute
causes:
  hyperkalemia: 0.15
risks:
  arb-use: 2
  heat-exposure: 2
  known-kidney-disease: 5
  low-fluid-intake: 5
  nephrotoxic-drug-use: 6
  nsaid-use: 2
  ace-inhibitor-use: 2
  diuretic-use: 2.5
  iodinated-contrast: 4
  recent-diarrheal-illness: 4
  recent-sepsis: 8
  recent-hypotension: 8
  recent-surgery: 2
  known-heart-failure: 3
  known-cirrhosis: 3
  known-diabetes: 2
  sulfonamide-use: 4
findings:
  abdominal-pain: 0.14
  acidemia: 0.3
  anemia: 0.4
  anorexia: 0.45
  anuria: 0.08
  asterixis: 0.05
  bad-taste: 0.06
  bilateral-leg-edema: 0.28
  confusion: 0.24
  course-days: 0.63
  course-hours: 0.22
  course-weeks: 0.15
  crackles: 0.14
  dark-urine: 0.2
  dehydration: 0.45
  diarrhea: 0.2
  dizziness: 0.2
  dry-mouth: 0.28
  dyspnea: 0.24
  ecg-peaked-t-waves: 0.07
  elevated-blood-pressure: 0.27
  fatigue: 0.52
  fever: 0.15
  flank-pain: 0.1
  generalized-weakness: 0.48
  granular-casts: 0.25
  hiccups: 0.04
  high-anion-gap: 0.32
  high-bun: 0.92
  high-bun-creatinine-ratio: 0.4
  high-creatinine: 0.95
  high-fena: 0.38
  high-lactate: 0.2
  hyaline-casts: 0.2
  hydronephrosis: 0.08
  hyperkalemia: 0.35
  hyperphosphatemia: 0.4
  hyperuricemia: 0.42
  hypoalbuminemia: 0.3
  hypocalcemia: 0.22
  hyponatremia: 0.28
  hypotension: 0.27
  incidental-presentation: 0.2
  jugular-venous-distension: 0.1
  lethargy: 0.24
  low-bicarbonate: 0.5
  low-fena: 0.42
  low-gfr: 0.92
  malaise: 0.32
  microscopic-hematuria: 0.25
  muscle-cramps: 0.1
  nausea: 0.42
  oliguria: 0.5
  orthostatic-intolerance: 0.14
  polydipsia: 0.1
  proteinuria: 0.42
  pruritus: 0.06
  pulmonary-edema: 0.12
  pyuria: 0.15
  tachycardia: 0.35
  uremic-signs: 0.08
  very-high-creatinine: 0.45
  vomiting: 0.32
  weight-gain: 0.12
