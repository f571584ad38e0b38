# yaml-language-server: $schema=../../schema/disease.json
name: Acute urinary retention
synonyms:
  - urinary retention
  - acute retention of urine
  - inability to urinate
  - AUR
  - postoperative urinary retention
icd10cm: [R33]
expected: 0.0018
ages: {"<15": 0.04, 15-44: 0.2, 45-64: 0.9, 65+: 4}
usual_ages: {from: 38, to: 90}
sexes: {male: 7, female: 1}
urgency: emergency
course: acute
causes:
  obstructive-uropathy: 0.12
risks:
  alcohol-binge: 2
  anticholinergic-use: 4
  decongestant-use: 4
  general-anesthesia: 6
  immobility: 2.5
  known-prostate-cancer: 5
  known-prostatic-hyperplasia: 12
  opioid-use: 2.5
  prostate-drug-use: 8
  recent-surgery: 4
  urologic-procedure: 7
findings:
  abdominal-distension: 0.35
  abdominal-mass: 0.17
  acute-distress: 0.42
  agitation: 0.17
  anuria: 0.42
  anxiety: 0.2
  bacteriuria: 0.17
  bladder-trabeculation: 0.22
  bloating: 0.21
  confusion: 0.07
  constipation: 0.22
  course-days: 0.15
  course-hours: 0.82
  course-months: 0.01
  course-weeks: 0.02
  distended-bladder: 0.85
  dysuria: 0.17
  elevated-blood-pressure: {rate: 0.656, source: NHAMCS 2016-2021 without 2019, n: 183}  # written as 0.42
  enlarged-prostate: 0.62
  flank-pain: 0.06
  gross-hematuria: {rate: 0.0968, source: NHAMCS 2016-2021 without 2019, n: 194}  # written as 0.08
  high-bun: 0.22
  high-creatinine: 0.24
  high-psa: 0.35
  hydronephrosis: 0.17
  hyperkalemia: 0.04
  incomplete-bladder-emptying: 0.48
  interrupted-stream: 0.15
  lower-abdominal-pain: 0.65
  lower-abdominal-tenderness: 0.72
  microscopic-hematuria: 0.24
  nausea: 0.12
  nocturia: 0.42
  oliguria: 0.27
  overflow-incontinence: 0.2
  penile-pain: 0.08
  postvoid-dribbling: 0.18
  progressive-course: 0.2
  pyuria: 0.2
  severe-abdominal-pain: 0.3
  severe-pain: 0.3
  smooth-enlarged-prostate: 0.45
  sudden-onset: 0.52
  suprapubic-pain: 0.8
  suprapubic-tenderness: 0.68
  sweating: 0.1
  tachycardia: {rate: 0.2, source: NHAMCS 2016-2021 without 2019, n: 180}  # written as 0.27
  urinary-frequency: 0.35
  urinary-hesitancy: 0.48
  urinary-incontinence: 0.22
  urinary-retention: 0.95
  urinary-urgency: 0.5
  voiding-difficulty: 0.85
  weak-urinary-stream: 0.52
  writhing-in-pain: 0.15
  severe-hypertension: {rate: 0.138, source: NHAMCS 2016-2021 without 2019, n: 183}  # added by counting
