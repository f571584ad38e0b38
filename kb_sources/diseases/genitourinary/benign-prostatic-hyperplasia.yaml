# yaml-language-server: $schema=../../schema/disease.json
name: Benign prostatic hyperplasia
synonyms: [benign prostatic enlargement, benign prostatic hypertrophy, BPH, enlarged prostate gland, prostatic adenoma, prostatic hyperplasia]
mondo: MONDO:0010811
icd10cm: [N40]
icd9cm: ["600"]
expected: 0.001
ages: {"<15": 0.001, 15-44: 0.03, 45-64: 1, 65+: 4}
usual_ages: {from: 50, to: 86}
urgency: routine
course: chronic
sex: male
causes:
  acute-cystitis: 0.06
  acute-urinary-retention: 0.14
  bladder-stone: 0.03
  chronic-kidney-disease: 0.02
  obstructive-uropathy: 0.04
risks:
  anticholinergic-use: 2
  decongestant-use: 2
  known-diabetes: 1.2
  known-prostatic-hyperplasia: 8
  obesity: 1.2
findings:
  abdominal-distension: 0.03
  abdominal-mass: 0.03
  anuria: 0.03
  bladder-trabeculation: 0.17
  course-days: 0.04
  course-hours: 0.03
  course-months: 0.83
  course-weeks: 0.1
  distended-bladder: 0.15
  dysuria: 0.1
  enlarged-prostate: 0.88
  erectile-dysfunction: 0.17
  fatigue: 0.1
  flank-pain: 0.03
  fragmented-sleep: 0.3
  functional-impairment: 0.08
  gradual-onset: 0.66
  gross-hematuria: 0.07
  high-bun: 0.08
  high-creatinine: 0.1
  high-psa: 0.3
  hydronephrosis: 0.03
  incidental-presentation: 0.17
  incomplete-bladder-emptying: 0.66
  insomnia: 0.12
  interrupted-stream: 0.4
  lower-abdominal-pain: 0.08
  microscopic-hematuria: 0.17
  nocturia: 0.78
  oliguria: 0.03
  overflow-incontinence: 0.08
  polyuria: 0.03
  postvoid-dribbling: 0.42
  progressive-course: 0.5
  prostate-drug-use: 0.17
  pyuria: 0.03
  recurrent-urinary-infections: 0.03
  smooth-enlarged-prostate: 0.66
  suprapubic-pain: 0.08
  suprapubic-tenderness: 0.06
  urge-incontinence: 0.12
  urinary-frequency: 0.66
  urinary-hesitancy: 0.66
  urinary-incontinence: 0.17
  urinary-retention: 0.17
  urinary-stone-on-imaging: 0.03
  urinary-urgency: 0.42
  very-high-creatinine: 0.03
  voiding-difficulty: 0.88
  weak-urinary-stream: 0.75
  worse-in-morning: 0.08
  worse-with-cold: 0.06
