# yaml-language-server: $schema=../../schema/disease.json
name: Bladder stone
synonyms:
  - bladder calculus
  - vesical calculus
  - cystolithiasis
  - bladder stones
  - vesical stone
mondo: MONDO:0006678
icd10cm: [N21.0]
expected: 0.0001
ages: {"<15": 0.15, 15-44: 0.25, 45-64: 1.1, 65+: 3.4}
usual_ages: {from: 20, to: 84}
sexes: {male: 5, female: 1}
urgency: routine
course: chronic
risks:
  known-prostatic-hyperplasia: 9
  known-spinal-cord-injury: 20
  prior-kidney-stones: 5
  prior-pelvic-surgery: 3
  recurrent-urinary-infections: 6
  urinary-catheter: 12
findings:
  alkaline-urine: 0.15
  bacteriuria: 0.38
  bladder-calculus-seen: 0.93
  bladder-trabeculation: 0.38
  calcified-mass: 0.2
  cloudy-urine: 0.22
  course-days: 0.17
  course-hours: 0.07
  course-months: 0.5
  course-weeks: 0.26
  distended-bladder: 0.1
  dysuria: 0.62
  enlarged-prostate: 0.5
  episodic-course: 0.35
  escherichia-coli: 0.18
  fever: 0.07
  flank-pain: 0.07
  gross-hematuria: 0.42
  hematuria: 0.72
  high-creatinine: 0.12
  hydronephrosis: 0.11
  incomplete-bladder-emptying: 0.35
  interrupted-stream: 0.45
  lower-abdominal-pain: 0.42
  microscopic-hematuria: 0.55
  nocturia: 0.4
  pain-radiating-to-groin: 0.08
  penile-pain: 0.24
  perineal-pain: 0.1
  postvoid-dribbling: 0.12
  proteus: 0.1
  pyuria: 0.52
  recurrent-hematuria: 0.2
  stone-passage: 0.1
  suprapubic-pain: 0.55
  suprapubic-tenderness: 0.27
  terminal-hematuria: 0.3
  urinary-frequency: 0.62
  urinary-hesitancy: 0.3
  urinary-incontinence: 0.14
  urinary-retention: 0.24
  urinary-stone-on-imaging: 0.93
  urinary-urgency: 0.48
  urine-crystals: 0.22
  urine-nitrites: 0.2
  voiding-difficulty: 0.5
  weak-urinary-stream: 0.38
  worse-with-use: 0.2
