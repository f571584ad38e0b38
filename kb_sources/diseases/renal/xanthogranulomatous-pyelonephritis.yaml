# yaml-language-server: $schema=../../schema/disease.json
name: Xanthogranulomatous pyelonephritis
synonyms: [XGP, xanthogranulomatous kidney, renal xanthogranuloma]
mondo: MONDO:0007022
icd10cm: []
prior: 0.000005
ages: {"<15": 0.2, 15-44: 0.6, 45-64: 1.6, 65+: 1.3}
sexes: {male: 1, female: 3}
urgency: urgent
course: chronic
risks:
  prior-kidney-stones: 8
  recurrent-urinary-infections: 7
  known-diabetes: 2.5
findings:
  foamy-histiocytes: 0.92
  high-crp: 0.85
  high-esr: 0.85
  pyuria: 0.78
  urinary-stone-on-imaging: 0.78
  flank-pain: 0.75
  anemia: 0.7
  enlarged-kidneys: 0.68
  bacteriuria: 0.65
  chronic-inflammatory-infiltrate: 0.65
  leukocytosis: 0.62
  hydronephrosis: 0.62
  perinephric-stranding: 0.62
  fever: 0.58
  course-months: 0.55
  staghorn-calculus: 0.55
  cva-tenderness: 0.52
  bear-paw-kidney: 0.52
  malaise: 0.48
  weight-loss: 0.42
  fatigue: 0.42
  anorexia: 0.38
  flank-mass: 0.38
  abdominal-pain: 0.35
  proteus: 0.35
  hypoalbuminemia: 0.35
  course-weeks: 0.33
  escherichia-coli: 0.32
  renal-collection: 0.32
  dysuria: 0.3
  hematuria: 0.3
  high-creatinine: 0.3
  chills: 0.27
  renal-mass: 0.22
  course-days: 0.12
  psoas-collection: 0.12
  draining-sinus: 0.06
