# yaml-language-server: $schema=../../schema/disease.json
name: Emphysematous cystitis
synonyms: [cystitis emphysematosa, gas-forming bladder infection, gas-forming cystitis]
icd10cm: [N30.8]
expected: 0.000002
ages: {"<15": 0.01, 15-44: 0.12, 45-64: 0.9, 65+: 3}
usual_ages: {from: 46, to: 91}
sexes: {male: 1, female: 1.8}
urgency: emergency
course: acute
broader: urinary-tract-infection
causes:
  sepsis: 0.28
risks:
  known-diabetes: 6
  known-immunocompromise: 3
  urinary-catheter: 4
findings:
  altered-mental-status: 0.22
  bacteriuria: 0.78
  bladder-wall-gas: 0.95
  course-days: 0.65
  course-hours: 0.2
  course-months: 0.02
  course-weeks: 0.13
  distended-bladder: 0.25
  dysuria: 0.38
  escherichia-coli: 0.55
  fever: 0.45
  generalized-weakness: 0.25
  gross-hematuria: 0.38
  high-creatinine: 0.42
  high-crp: 0.72
  high-hba1c: 0.42
  hydronephrosis: 0.2
  hyperglycemia: 0.58
  hypotension: 0.2
  klebsiella: 0.24
  leukocytosis: 0.68
  lower-abdominal-pain: 0.58
  nausea: 0.25
  pneumaturia: 0.15
  positive-blood-culture: 0.2
  pyuria: 0.82
  suprapubic-tenderness: 0.45
  tachycardia: 0.4
  urinary-frequency: 0.25
  urinary-retention: 0.22
  vomiting: 0.25
