# yaml-language-server: $schema=../../schema/disease.json
name: Renal vein thrombosis
synonyms: [renal venous thrombosis, kidney vein clot, thrombosis of the renal vein]
icd10cm: [I82.3]
expected: 0.000012
ages: {"<15": 0.6, 15-44: 1, 45-64: 1.1, 65+: 1}
usual_ages: {from: 17, to: 74}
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
  abdominal-pain: 0.35
  anemia: 0.2
  anorexia: 0.16
  back-pain: 0.22
  bilateral-leg-edema: 0.4
  course-days: 0.38
  course-hours: 0.32
  course-months: 0.12
  course-weeks: 0.18
  cva-tenderness: 0.38
  dyspnea: 0.15
  elevated-blood-pressure: 0.28
  enlarged-kidneys: 0.55
  fever: 0.2
  flank-mass: 0.09
  flank-pain: 0.65
  foamy-urine: 0.22
  gross-hematuria: 0.32
  high-bun: 0.35
  high-cholesterol: 0.35
  high-creatinine: 0.48
  high-crp: 0.45
  high-d-dimer: 0.82
  high-ldh: 0.38
  hypoalbuminemia: 0.48
  ivc-thrombus: 0.32
  leukocytosis: 0.32
  membranous-pattern: 0.22
  microscopic-hematuria: 0.52
  nausea: 0.32
  nephrotic-proteinuria: 0.42
  oliguria: 0.17
  perinephric-stranding: 0.35
  periorbital-edema: 0.14
  pleuritic-chest-pain: 0.1
  proteinuria: 0.7
  pulmonary-artery-filling-defect: 0.2
  renal-mass: 0.12
  renal-vein-thrombosis: 0.95
  sudden-onset: 0.38
  testicular-pain: 0.04
  thrombocytopenia: 0.12
  thrombosis-at-unusual-site: 0.5
  varicocele: 0.05
  vomiting: 0.22
