# yaml-language-server: $schema=../../schema/disease.json
name: Acute cystitis
synonyms: [bacterial cystitis, bladder infection, cystitis, lower urinary tract infection, uncomplicated urinary tract infection, uncomplicated UTI]
mondo: MONDO:0001650
icd10cm: [N30.0, N30.9, N39.0]
icd9cm: ["595.0", "595.9", {code: "599.0", share: 0.6}]
expected: 0.015
ages: {"<15": 0.4, 15-44: 1.3, 45-64: 0.8, 65+: 1.5}
usual_ages: {from: 12, to: 84}
sexes: {male: 1, female: 6}
urgency: urgent
course: acute
broader: urinary-tract-infection
causes:
  acute-pyelonephritis: 0.02
risks:
  high-risk-sex: 1.3
  known-diabetes: 1.4
  known-prostatic-hyperplasia: 2
  known-spinal-cord-injury: 4
  nursing-home: 2.5
  postmenopausal: 1.2
  pregnancy: 1.6
  recent-intercourse: 6
  recurrent-urinary-infections: 12
  sexually-active: 1.8
  sglt2-inhibitor-use: 1.5
  urinary-catheter: 10
  urologic-procedure: 5
findings:
  bacteriuria: 0.88
  bedwetting: 0.02
  bladder-filling-pain: 0.1
  burning-pain: 0.2
  chills: 0.04
  cloudy-urine: 0.42
  coagulase-negative-staphylococci: 0.05
  confusion: 0.03
  course-days: 0.56
  course-hours: 0.38
  course-weeks: 0.06
  dark-urine: 0.08
  dyspareunia: 0.03
  dysuria: 0.82
  episodic-course: 0.08
  escherichia-coli: 0.65
  fatigue: 0.1
  fussiness: 0.02
  gram-negative-rods: 0.66
  gram-positive-cocci: 0.17
  gross-hematuria: 0.22
  hematuria: 0.42
  incomplete-bladder-emptying: 0.17
  klebsiella: 0.08
  leukocytosis: 0.03
  low-back-pain: 0.12
  low-grade-fever: 0.07
  lower-abdominal-pain: 0.55
  lower-abdominal-tenderness: 0.42
  malaise: 0.1
  microscopic-hematuria: 0.42
  nausea: 0.07
  nocturia: 0.17
  pelvic-heaviness: 0.15
  pelvic-pain: 0.17
  polyuria: 0.03
  proteinuria: 0.17
  proteus: 0.05
  pyuria: 0.88
  sudden-onset: 0.25
  suprapubic-pain: 0.55
  suprapubic-tenderness: 0.42
  terminal-hematuria: 0.06
  urge-incontinence: 0.12
  urinary-frequency: 0.78
  urinary-incontinence: 0.17
  urinary-retention: 0.03
  urinary-urgency: 0.66
  urine-nitrites: 0.42
  vaginal-discharge: 0.04
  voiding-difficulty: 0.22
  flank-pain: {rate: 0.077, source: NHAMCS 2016-2021 without 2019, n: 346}  # added by counting
