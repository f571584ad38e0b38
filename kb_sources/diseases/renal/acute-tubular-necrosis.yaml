# yaml-language-server: $schema=../../schema/disease.json
name: Acute tubular necrosis
synonyms:
  - acute tubular injury
  - ATN
  - ischemic acute tubular necrosis
  - nephrotoxic acute kidney injury
mondo: MONDO:0006637
icd10cm: [N17.0]
icd9cm: ["584.5"]
expected: 0.0009
ages: {"<15": 0.04, 15-44: 0.3, 45-64: 1, 65+: 1.9}
sexes: {male: 1, female: 0.75}
urgency: emergency
course: acute
risks:
  ace-inhibitor-use: 1.4
  blood-transfusion: 1.5
  chemotherapy: 3
  crush-injury: 30
  drug-overdose: 4
  iodinated-contrast: 12
  known-diabetes: 1.6
  known-heart-failure: 2
  known-kidney-disease: 4
  loop-diuretic-use: 2
  nephrotoxic-drug-use: 35
  nsaid-use: 1.8
  prior-cardiac-surgery: 2.5
  recent-antibiotics: 1.6
  recent-arterial-procedure: 6
  recent-hospitalization: 3
  recent-hypotension: 70
  recent-infection: 1.7
  recent-sepsis: 40
  recent-surgery: 4
  recent-trauma: 2
  vasopressor-use: 20
findings:
  acidemia: 0.2
  anemia: 0.2
  anorexia: 0.2
  anuria: 0.025
  asterixis: 0.025
  bilateral-leg-edema: 0.2
  cardiac-arrest: 0.025
  cola-colored-urine: 0.025
  confusion: 0.2
  course-days: 0.8
  course-hours: 0.5
  crackles: 0.2
  dark-urine: 0.2
  dehydration: 0.2
  dilute-urine: 0.5
  dyspnea: 0.2
  ecg-peaked-t-waves: 0.025
  edema: 0.5
  elevated-blood-pressure: 0.2
  fatigue: 0.5
  fever: 0.2
  generalized-weakness: 0.2
  gi-bleeding: 0.025
  granular-casts: 0.8
  heme-positive-urine-without-red-cells: 0.025
  high-anion-gap: 0.5
  high-bun: 0.985
  high-ck: 0.025
  high-creatinine: 0.985
  high-fena: 0.8
  high-lactate: 0.2
  high-urine-sodium: 0.8
  hyperkalemia: 0.5
  hyperphosphatemia: 0.5
  hyperuricemia: 0.2
  hypocalcemia: 0.2
  hyponatremia: 0.2
  hypotension: 0.2
  jugular-venous-distension: 0.025
  lethargy: 0.2
  low-bicarbonate: 0.5
  low-gfr: 0.8
  malaise: 0.2
  microscopic-hematuria: 0.2
  nausea: 0.2
  oliguria: 0.8
  polyuria: 0.025
  proteinuria: 0.2
  pulmonary-edema: 0.025
  shock: 0.2
  tachycardia: 0.2
  tachypnea: 0.2
  tubular-necrosis-on-biopsy: 0.985
  urine-crystals: 0.025
  very-high-creatinine: 0.5
  vomiting: 0.2
  weight-gain: 0.025
