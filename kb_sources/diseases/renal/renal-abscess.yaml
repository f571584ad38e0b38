# yaml-language-server: $schema=../../schema/disease.json
name: Renal abscess
synonyms: [kidney abscess, perinephric abscess, renal carbuncle, perirenal abscess]
icd10cm: [N15.1]
expected: 0.00003
ages: {"<15": 0.4, 15-44: 1, 45-64: 1.2, 65+: 1.1}
usual_ages: {from: 13, to: 76}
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
  abdominal-pain: 0.42
  abdominal-tenderness: 0.4
  anemia: 0.42
  anorexia: 0.35
  antibiotic-failure: 0.42
  back-pain: 0.25
  bacteria-isolated: 0.55
  bacteriuria: 0.55
  chills: 0.55
  course-days: 0.48
  course-hours: 0.04
  course-months: 0.08
  course-weeks: 0.4
  cva-tenderness: 0.68
  dysuria: 0.28
  enlarged-kidneys: 0.28
  escherichia-coli: 0.42
  fatigue: 0.4
  fever: 0.85
  flank-mass: 0.15
  flank-pain: 0.75
  generalized-weakness: 0.18
  gram-positive-rods: 0.02
  headache: 0.17
  high-creatinine: 0.27
  high-crp: 0.94
  high-esr: 0.82
  high-fever: 0.4
  high-procalcitonin: 0.55
  hydronephrosis: 0.2
  hyperglycemia: 0.35
  hypoalbuminemia: 0.38
  hypotension: 0.1
  klebsiella: 0.17
  leukocytosis: 0.82
  malaise: 0.45
  microscopic-hematuria: 0.3
  myalgia: 0.14
  nausea: 0.35
  neutrophilia: 0.75
  night-sweats: 0.15
  perinephric-stranding: 0.62
  pleural-effusion: 0.12
  positive-blood-culture: 0.3
  positive-wound-culture: 0.7
  prolonged-fever: 0.35
  proteus: 0.1
  psoas-collection: 0.08
  pyuria: 0.65
  renal-collection: 0.95
  renal-gas: 0.08
  renal-mass: 0.14
  rigors: 0.28
  staphylococcus-aureus: 0.17
  tachycardia: 0.48
  thrombocytosis: 0.25
  urinary-frequency: 0.2
  urinary-stone-on-imaging: 0.25
  vomiting: 0.28
  weight-loss: 0.2
