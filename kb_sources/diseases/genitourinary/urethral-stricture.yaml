# yaml-language-server: $schema=../../schema/disease.json
name: Urethral stricture
synonyms:
  - urethral stenosis
  - bulbar urethral stricture
  - meatal stenosis
  - narrowed urethra
mondo: MONDO:0002127
icd10cm: [N35, N99.11]
expected: 0.00015
ages: {"<15": 0.2, 15-44: 0.7, 45-64: 1.2, 65+: 2.2}
usual_ages: {from: 20, to: 80}
sexes: {male: 12, female: 1}
urgency: routine
course: chronic
causes:
  acute-urinary-retention: 0.2
risks:
  pelvic-radiation: 8
  pelvic-trauma: 40
  prior-pelvic-surgery: 4
  prior-sexually-transmitted-infection: 4
  recurrent-urinary-infections: 6
  urinary-catheter: 12
  urologic-procedure: 25
findings:
  abnormal-urodynamics: 0.85
  bacteriuria: 0.27
  bladder-trabeculation: 0.32
  cloudy-urine: 0.12
  course-days: 0.08
  course-hours: 0.04
  course-months: 0.72
  course-weeks: 0.16
  distended-bladder: 0.17
  dysuria: 0.38
  erectile-dysfunction: 0.15
  escherichia-coli: 0.14
  fever: 0.05
  gradual-onset: 0.65
  gross-hematuria: 0.07
  hematospermia: 0.03
  hematuria: 0.17
  high-creatinine: 0.08
  hydronephrosis: 0.07
  hypospadias: 0.06
  incomplete-bladder-emptying: 0.65
  interrupted-stream: 0.52
  lower-abdominal-pain: 0.18
  nocturia: 0.38
  overflow-incontinence: 0.11
  penile-pain: 0.1
  perineal-pain: 0.12
  postvoid-dribbling: 0.5
  progressive-course: 0.52
  pyuria: 0.28
  suprapubic-pain: 0.17
  suprapubic-tenderness: 0.08
  urethral-discharge: 0.06
  urethral-narrowing: 0.95
  urinary-frequency: 0.48
  urinary-hesitancy: 0.55
  urinary-retention: 0.42
  urinary-urgency: 0.3
  voiding-difficulty: 0.8
  weak-urinary-stream: 0.9
  white-genital-plaques: 0.1
