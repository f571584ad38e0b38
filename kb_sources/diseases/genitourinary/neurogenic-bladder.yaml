# yaml-language-server: $schema=../../schema/disease.json
name: Neurogenic bladder
synonyms:
  - neurogenic lower urinary tract dysfunction
  - neuropathic bladder
  - detrusor sphincter dyssynergia
  - atonic bladder
  - diabetic cystopathy
icd10cm: [N31]
expected: 0.0001
ages: {"<15": 0.6, 15-44: 0.8, 45-64: 1.2, 65+: 1.6}
usual_ages: {from: 8, to: 82}
urgency: routine
course: chronic
risks:
  known-cerebral-palsy: 10
  known-diabetes: 2.5
  known-multiple-sclerosis: 40
  known-neuropathy: 5
  known-parkinson-disease: 10
  known-spinal-cord-injury: 150
  prior-pelvic-surgery: 3
  prior-spine-surgery: 5
  prior-stroke: 4
  recurrent-urinary-infections: 10
  urinary-catheter: 35
findings:
  abdominal-distension: 0.1
  abnormal-urodynamics: 0.9
  bacteriuria: 0.45
  bedwetting: 0.18
  bladder-trabeculation: 0.45
  cloudy-urine: 0.25
  constipation: 0.42
  course-days: 0.09
  course-hours: 0.03
  course-months: 0.7
  course-weeks: 0.18
  distended-bladder: 0.35
  dysuria: 0.15
  erectile-dysfunction: 0.35
  escherichia-coli: 0.28
  fecal-incontinence: 0.17
  fever: 0.12
  gait-disturbance: 0.3
  high-creatinine: 0.17
  hydronephrosis: 0.27
  hyperreflexia: 0.22
  incomplete-bladder-emptying: 0.58
  interrupted-stream: 0.24
  leg-weakness: 0.35
  microscopic-hematuria: 0.18
  nocturia: 0.4
  overflow-incontinence: 0.38
  postvoid-dribbling: 0.2
  proteinuria: 0.15
  pyuria: 0.42
  reduced-anal-tone: 0.2
  renal-scarring: 0.1
  saddle-numbness: 0.18
  sensory-loss: 0.28
  spasticity: 0.22
  sphincter-dysfunction: 0.42
  suprapubic-pain: 0.15
  urge-incontinence: 0.4
  urinary-frequency: 0.48
  urinary-hesitancy: 0.42
  urinary-incontinence: 0.7
  urinary-retention: 0.68
  urinary-stone-on-imaging: 0.08
  urinary-urgency: 0.45
  vesicoureteral-backflow: 0.17
  voiding-difficulty: 0.65
  weak-urinary-stream: 0.42
