# yaml-language-server: $schema=../../schema/disease.json
name: Benign prostatic hyperplasia
synonyms:
  - benign prostatic enlargement
  - benign prostatic hypertrophy
  - BPH
  - prostatic hyperplasia
mondo: MONDO:0010811
icd10cm: [N40]
icd9cm: ["600"]
urgency: routine
course: chronic
sex: male
causes:
  acute-cystitis: 0.06
  chronic-kidney-disease: 0.02
risks:
  anticholinergic-use: 2
  decongestant-use: 2
  known-diabetes: 1.2
  known-prostatic-hyperplasia: 8
  obesity: 1.2
findings:
  abdominal-distension: 0.025
  abdominal-mass: 0.025
  anuria: 0.025
  bladder-trabeculation: 0.2
  course-days: 0.025
  course-hours: 0.025
  course-months: 0.8
  course-weeks: 0.2
  dysuria: 0.025
  enlarged-prostate: 0.985
  erectile-dysfunction: 0.2
  fatigue: 0.025
  flank-pain: 0.025
  gradual-onset: 0.8
  gross-hematuria: 0.025
  high-bun: 0.2
  high-creatinine: 0.2
  high-psa: 0.2
  hydronephrosis: 0.025
  incidental-presentation: 0.2
  incomplete-bladder-emptying: 0.8
  insomnia: 0.025
  lower-abdominal-pain: 0.025
  marked-psa: 0.025
  microscopic-hematuria: 0.2
  nocturia: 0.8
  oliguria: 0.025
  polyuria: 0.025
  postvoid-dribbling: 0.5
  prostate-drug-use: 0.2
  pyuria: 0.025
  recurrent-urinary-infections: 0.025
  smooth-enlarged-prostate: 0.8
  suprapubic-pain: 0.2
  suprapubic-tenderness: 0.2
  urinary-frequency: 0.8
  urinary-hesitancy: 0.8
  urinary-incontinence: 0.2
  urinary-retention: 0.2
  urinary-stone-on-imaging: 0.025
  urinary-urgency: 0.5
  very-high-creatinine: 0.025
  voiding-difficulty: 0.985
  weak-urinary-stream: 0.8
