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
risks:
  known-diabetes: 1.5
  known-prostatic-hyperplasia: 3
  known-spinal-cord-injury: 10
  nursing-home: 5
  recent-hospitalization: 3
findings:
  acute-confusion: 0.3
  bacteriuria: 0.92
  chills: 0.3
  cloudy-urine: 0.55
  course-days: 0.6
  course-hours: 0.35
  course-weeks: 0.05
  cva-tenderness: 0.12
  escherichia-coli: 0.35
  fever: 0.6
  flank-pain: 0.15
  hematuria: 0.35
  high-creatinine: 0.2
  high-crp: 0.65
  klebsiella: 0.12
  lethargy: 0.2
  leukocytosis: 0.5
  malaise: 0.4
  nausea: 0.15
  positive-blood-culture: 0.12
  proteus: 0.12
  pseudomonas: 0.12
  pyuria: 0.92
  rigors: 0.15
  suprapubic-pain: 0.35
  suprapubic-tenderness: 0.3
  tachycardia: 0.35
  urinary-catheter: 0.95
  urine-nitrites: 0.5
