# yaml-language-server: $schema=../../schema/disease.json
name: Psoas abscess
synonyms:
  - iliopsoas abscess
  - iliacus abscess
  - psoas muscle abscess
  - retroperitoneal abscess
icd10cm: [K68.12, K68.19]
expected: 0.00005
ages: {"<15": 0.3, 15-44: 0.9, 45-64: 1.3, 65+: 1.8}
usual_ages: {from: 18, to: 82}
sexes: {male: 1.6, female: 1}
urgency: urgent
course: acute
causes:
  sepsis: 0.25
risks:
  injection-drug-use: 10
  known-crohn-disease: 12
  known-diabetes: 2.7
  known-hiv: 4
  known-immunocompromise: 3
  on-dialysis: 5
  prior-aortic-graft: 6
  prior-spine-surgery: 4
  prior-tuberculosis: 5
  recent-sepsis: 6
  recent-skin-infection: 3
findings:
  abdominal-tenderness: 0.35
  acid-fast-bacilli: 0.09
  anemia: 0.52
  anorexia: 0.39
  bacteria-isolated: 0.55
  bone-marrow-edema: 0.25
  buttock-pain: 0.14
  chills: 0.39
  course-days: 0.42
  course-hours: 0.04
  course-months: 0.14
  course-weeks: 0.4
  cva-tenderness: 0.22
  escherichia-coli: 0.17
  fatigue: 0.39
  fever: 0.78
  flank-mass: 0.09
  flank-pain: 0.45
  gait-disturbance: 0.48
  gram-positive-rods: 0.02
  groin-bulge: 0.1
  groin-pain: 0.3
  headache: 0.16
  high-creatinine: 0.22
  high-crp: 0.9
  high-esr: 0.69
  high-fever: 0.28
  high-procalcitonin: 0.48
  hip-groin-pain: 0.38
  hip-pain: 0.5
  hydronephrosis: 0.1
  hyperglycemia: 0.25
  hypoalbuminemia: 0.38
  hypotension: 0.1
  leg-pain: 0.35
  leg-radiation: 0.22
  leg-weakness: 0.14
  leukocytosis: 0.74
  limited-hip-rotation: 0.35
  llq-pain: 0.15
  low-back-pain: 0.62
  lower-abdominal-pain: 0.35
  malaise: 0.49
  marked-esr: 0.62
  muscle-abscess: 0.7
  myalgia: 0.12
  nausea: 0.17
  neutrophilia: 0.69
  night-sweats: 0.22
  pain-on-passive-motion: 0.35
  paravertebral-abscess: 0.28
  positive-blood-culture: 0.42
  positive-wound-culture: 0.72
  prolonged-fever: 0.32
  psoas-collection: 0.95
  psoas-sign: 0.62
  pyuria: 0.15
  reduced-joint-motion: 0.38
  rigors: 0.2
  rlq-pain: 0.18
  spinal-tenderness: 0.24
  spondylodiscitis-on-imaging: 0.28
  staphylococcus-aureus: 0.45
  tachycardia: 0.54
  thrombocytosis: 0.25
  unable-to-bear-weight: 0.25
  unilateral-leg-swelling: 0.07
  vomiting: 0.12
  weight-loss: 0.3
  worse-with-use: 0.45
