# yaml-language-server: $schema=../../schema/disease.json
name: Catheter-associated urinary tract infection
synonyms: [CAUTI, catheter-associated UTI, catheter infection of the bladder]
icd10cm: [T83.511]
expected: 0.0006
ages: {"<15": 0.05, 15-44: 0.3, 45-64: 1, 65+: 4}
usual_ages: {from: 42, to: 93}
sexes: {male: 2, female: 1}
urgency: urgent
course: acute
broader: urinary-tract-infection
causes:
  sepsis: 0.15
risks:
  known-diabetes: 1.5
  known-prostatic-hyperplasia: 3
  known-spinal-cord-injury: 10
  nursing-home: 5
  recent-hospitalization: 3
findings:
  acute-confusion: 0.3
  agitation: 0.08
  alkaline-urine: 0.2
  anorexia: 0.28
  bacteriuria: 0.92
  candida: 0.08
  chills: 0.3
  cloudy-urine: 0.55
  course-days: 0.6
  course-hours: 0.35
  course-weeks: 0.05
  cva-tenderness: 0.12
  dark-urine: 0.2
  dysuria: 0.15
  escherichia-coli: 0.35
  fatigue: 0.3
  fever: 0.6
  flank-pain: 0.15
  generalized-weakness: 0.3
  gram-negative-rods: 0.7
  gross-hematuria: 0.14
  hematuria: 0.35
  high-creatinine: 0.2
  high-crp: 0.65
  high-fever: 0.15
  hypotension: 0.08
  klebsiella: 0.12
  lethargy: 0.2
  leukocytosis: 0.5
  low-back-pain: 0.1
  lower-abdominal-pain: 0.35
  malaise: 0.4
  nausea: 0.15
  neutrophilia: 0.42
  oliguria: 0.12
  penile-pain: 0.08
  positive-blood-culture: 0.12
  proteinuria: 0.3
  proteus: 0.12
  pseudomonas: 0.12
  pyuria: 0.92
  rigors: 0.15
  spasticity: 0.05
  suprapubic-pain: 0.35
  suprapubic-tenderness: 0.3
  sweating: 0.1
  tachycardia: 0.35
  urethral-discharge: 0.06
  urinary-catheter: 0.95
  urinary-incontinence: 0.18
  urinary-retention: 0.12
  urinary-urgency: 0.15
  urine-nitrites: 0.5
  viridans-or-enterococcus: 0.14
  vomiting: 0.1
