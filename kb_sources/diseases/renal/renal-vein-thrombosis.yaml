# yaml-language-server: $schema=../../schema/disease.json
name: Renal vein thrombosis
synonyms: [renal venous thrombosis, kidney vein clot, thrombosis of the renal vein]
icd10cm: [I82.3]
prior: 0.000012
ages: {"<15": 0.6, 15-44: 1, 45-64: 1.1, 65+: 1}
sexes: {male: 1.4, female: 1}
urgency: urgent
course: acute
causes:
  pulmonary-embolism: 0.2
risks:
  known-nephrotic-syndrome: 120
  known-thrombophilia: 15
  known-antiphospholipid-syndrome: 20
  known-cancer: 3
  oral-contraceptive-use: 2
  prior-kidney-transplant: 12
  abdominal-trauma: 4
  newborn: 4
findings:
  renal-vein-thrombosis: 0.95
  high-d-dimer: 0.82
  proteinuria: 0.7
  flank-pain: 0.65
  enlarged-kidneys: 0.55
  microscopic-hematuria: 0.52
  hypoalbuminemia: 0.48
  high-creatinine: 0.48
  nephrotic-proteinuria: 0.42
  bilateral-leg-edema: 0.4
  course-days: 0.38
  cva-tenderness: 0.38
  high-ldh: 0.38
  abdominal-pain: 0.35
  high-cholesterol: 0.35
  perinephric-stranding: 0.35
  course-hours: 0.32
  gross-hematuria: 0.32
  ivc-thrombus: 0.32
  nausea: 0.32
  leukocytosis: 0.32
  vomiting: 0.22
  membranous-pattern: 0.22
  fever: 0.2
  course-weeks: 0.18
  oliguria: 0.17
  dyspnea: 0.15
  course-months: 0.12
  thrombocytopenia: 0.12
  flank-mass: 0.09
  varicocele: 0.05
