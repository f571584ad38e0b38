# yaml-language-server: $schema=../../schema/disease.json
name: Xanthogranulomatous pyelonephritis
synonyms: [XGP, xanthogranulomatous kidney, renal xanthogranuloma]
mondo: MONDO:0007022
icd10cm: [N11.8]
expected: 0.000005
ages: {"<15": 0.2, 15-44: 0.6, 45-64: 1.6, 65+: 1.3}
usual_ages: {from: 23, to: 77}
sexes: {male: 1, female: 3}
urgency: urgent
course: chronic
broader: urinary-tract-infection
risks:
  prior-kidney-stones: 8
  recurrent-urinary-infections: 7
  known-diabetes: 2.5
findings:
  abdominal-pain: 0.35
  abdominal-tenderness: 0.3
  anemia: 0.7
  anorexia: 0.38
  antibiotic-failure: 0.35
  back-pain: 0.22
  bacteriuria: 0.65
  bear-paw-kidney: 0.52
  cd68-positive: 0.7
  chills: 0.27
  chronic-inflammatory-infiltrate: 0.65
  course-days: 0.12
  course-months: 0.55
  course-weeks: 0.33
  cva-tenderness: 0.52
  draining-sinus: 0.06
  dysuria: 0.3
  enlarged-kidneys: 0.68
  escherichia-coli: 0.32
  fatigue: 0.42
  fever: 0.58
  flank-mass: 0.38
  flank-pain: 0.75
  foamy-histiocytes: 0.92
  generalized-weakness: 0.19
  granulomatous-inflammation: 0.5
  headache: 0.12
  hematuria: 0.3
  high-alkaline-phosphatase: 0.25
  high-creatinine: 0.3
  high-crp: 0.85
  high-esr: 0.85
  hydronephrosis: 0.62
  hypoalbuminemia: 0.35
  infiltrative-mass: 0.15
  leukocytosis: 0.62
  malaise: 0.48
  multinucleated-giant-cells: 0.55
  myalgia: 0.09
  nausea: 0.22
  neutrophilia: 0.55
  night-sweats: 0.14
  pallor: 0.25
  perinephric-stranding: 0.62
  prolonged-fever: 0.3
  proteinuria: 0.35
  proteus: 0.35
  psoas-collection: 0.12
  pyuria: 0.78
  renal-collection: 0.32
  renal-mass: 0.22
  staghorn-calculus: 0.55
  thrombocytosis: 0.35
  urinary-frequency: 0.18
  urinary-stone-on-imaging: 0.78
  vomiting: 0.15
  weight-loss: 0.42
