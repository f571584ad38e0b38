# yaml-language-server: $schema=../../schema/disease.json
name: Renal abscess
synonyms: [kidney abscess, perinephric abscess, renal carbuncle, perirenal abscess]
icd10cm: [N15.1]
prior: 0.00003
ages: {"<15": 0.4, 15-44: 1, 45-64: 1.2, 65+: 1.1}
sexes: {male: 1, female: 1.6}
urgency: urgent
course: acute
causes:
  sepsis: 0.22
risks:
  known-diabetes: 4
  prior-kidney-stones: 5
  recurrent-urinary-infections: 4
  injection-drug-use: 5
  urologic-procedure: 5
  known-immunocompromise: 3
findings:
  renal-collection: 0.95
  high-crp: 0.94
  fever: 0.85
  leukocytosis: 0.82
  high-esr: 0.82
  flank-pain: 0.75
  cva-tenderness: 0.68
  pyuria: 0.65
  perinephric-stranding: 0.62
  chills: 0.55
  bacteriuria: 0.55
  course-days: 0.48
  tachycardia: 0.48
  malaise: 0.45
  abdominal-pain: 0.42
  antibiotic-failure: 0.42
  anemia: 0.42
  escherichia-coli: 0.42
  course-weeks: 0.4
  fatigue: 0.4
  nausea: 0.35
  anorexia: 0.35
  prolonged-fever: 0.35
  microscopic-hematuria: 0.3
  positive-blood-culture: 0.3
  vomiting: 0.28
  dysuria: 0.28
  enlarged-kidneys: 0.28
  high-creatinine: 0.27
  back-pain: 0.25
  urinary-stone-on-imaging: 0.25
  weight-loss: 0.2
  klebsiella: 0.17
  staphylococcus-aureus: 0.17
  night-sweats: 0.15
  flank-mass: 0.15
  course-months: 0.08
  course-hours: 0.04
