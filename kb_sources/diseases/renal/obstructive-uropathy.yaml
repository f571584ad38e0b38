# yaml-language-server: $schema=../../schema/disease.json
name: Obstructive uropathy
synonyms: [urinary tract obstruction, obstructive nephropathy, postrenal acute kidney injury, ureteral obstruction, hydroureteronephrosis]
mondo: MONDO:0003330
icd10cm: [N13.0, N13.1, N13.3, N13.8, N13.9]
prior: 0.0006
ages: {"<15": 0.25, 15-44: 0.4, 45-64: 1, 65+: 3}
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
  hydronephrosis: 0.94
  high-creatinine: 0.72
  high-bun: 0.65
  low-gfr: 0.62
  flank-pain: 0.48
  course-days: 0.38
  very-high-creatinine: 0.38
  oliguria: 0.38
  elevated-blood-pressure: 0.38
  urinary-retention: 0.35
  nausea: 0.35
  low-bicarbonate: 0.35
  distended-bladder: 0.32
  enlarged-prostate: 0.32
  fatigue: 0.32
  hyperkalemia: 0.32
  lower-abdominal-pain: 0.3
  weak-urinary-stream: 0.3
  nocturia: 0.3
  hematuria: 0.3
  cva-tenderness: 0.28
  anemia: 0.28
  urinary-hesitancy: 0.27
  incomplete-bladder-emptying: 0.27
  urinary-frequency: 0.25
  anorexia: 0.25
  pyuria: 0.25
  vomiting: 0.24
  course-hours: 0.22
  course-weeks: 0.22
  suprapubic-pain: 0.22
  bladder-trabeculation: 0.22
  urinary-stone-on-imaging: 0.2
  course-months: 0.18
  bilateral-leg-edema: 0.17
  anuria: 0.15
  overflow-incontinence: 0.12
  fever: 0.12
  confusion: 0.1
  flank-mass: 0.07
