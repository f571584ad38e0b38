# yaml-language-server: $schema=../../schema/disease.json
name: Obstructive uropathy
synonyms: [urinary tract obstruction, obstructive nephropathy, postrenal acute kidney injury, ureteral obstruction, hydroureteronephrosis, hydronephrosis]
mondo: MONDO:0003330
icd10cm: [N13.0, N13.1, N13.3, N13.8, N13.9]
expected: 0.0006
ages: {"<15": 0.25, 15-44: 0.4, 45-64: 1, 65+: 3}
usual_ages: {from: 29, to: 88}
sexes: {male: 2, female: 1}
urgency: urgent
course: acute
risks:
  known-prostatic-hyperplasia: 6
  known-prostate-cancer: 8
  known-gynecologic-cancer: 12
  known-kidney-or-bladder-cancer: 12
  prior-kidney-stones: 4
  pelvic-radiation: 10
  prior-pelvic-surgery: 3
  anticholinergic-use: 2
  known-spinal-cord-injury: 6
findings:
  abdominal-distension: 0.2
  anemia: 0.28
  anorexia: 0.25
  anuria: 0.15
  back-pain: 0.2
  bacteriuria: 0.2
  bilateral-leg-edema: 0.17
  bladder-mass: 0.08
  bladder-trabeculation: 0.22
  confusion: 0.1
  course-days: 0.38
  course-hours: 0.22
  course-months: 0.18
  course-weeks: 0.22
  cva-tenderness: 0.28
  delayed-renal-drainage: 0.6
  distended-bladder: 0.32
  dyspnea: 0.12
  dysuria: 0.17
  elevated-blood-pressure: 0.38
  enlarged-prostate: 0.32
  fatigue: 0.32
  fever: 0.12
  flank-mass: 0.07
  flank-pain: 0.48
  gross-hematuria: 0.12
  hematuria: 0.3
  high-bun: 0.65
  high-creatinine: 0.72
  hydronephrosis: 0.94
  hyperkalemia: 0.32
  hyperphosphatemia: 0.25
  hyponatremia: 0.18
  incidental-presentation: 0.15
  incomplete-bladder-emptying: 0.27
  low-bicarbonate: 0.35
  low-gfr: 0.62
  lower-abdominal-pain: 0.3
  malaise: 0.25
  nausea: 0.35
  nocturia: 0.3
  oliguria: 0.38
  overflow-incontinence: 0.12
  perinephric-stranding: 0.28
  polyuria: 0.07
  pyuria: 0.25
  renal-colic: 0.15
  retroperitoneal-mass: 0.07
  suprapubic-pain: 0.22
  urinary-frequency: 0.25
  urinary-hesitancy: 0.27
  urinary-retention: 0.35
  urinary-stone-on-imaging: 0.2
  urinary-urgency: 0.17
  very-high-creatinine: 0.38
  vomiting: 0.24
  weak-urinary-stream: 0.3
  weight-loss: 0.1
