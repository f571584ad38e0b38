# yaml-language-server: $schema=../../schema/disease.json
name: Urethral injury
synonyms:
  - urethral trauma
  - urethral rupture
  - posterior urethral disruption
  - bulbar urethral injury
  - torn urethra
icd10cm: [S37.3]
expected: 0.000015
ages: {"<15": 0.4, 15-44: 1.6, 45-64: 1, 65+: 0.9}
usual_ages: {from: 15, to: 68}
sexes: {male: 15, female: 1}
urgency: urgent
course: acute
causes:
  acute-urinary-retention: 0.5
risks:
  high-energy-trauma: 80
  road-accident: 35
  urinary-catheter: 12
  urologic-procedure: 15
findings:
  anemia: 0.2
  anuria: 0.1
  blood-at-meatus: 0.8
  course-days: 0.06
  course-hours: 0.93
  course-weeks: 0.01
  distended-bladder: 0.42
  dysuria: 0.28
  fall: 0.3
  gross-hematuria: 0.52
  hematuria: 0.72
  hypotension: 0.14
  pelvic-fracture-seen: 0.52
  pelvic-pain: 0.42
  pelvic-trauma: 0.75
  penile-pain: 0.22
  penile-swelling: 0.15
  perineal-bruising: 0.52
  perineal-pain: 0.45
  perineal-swelling: 0.25
  recent-trauma: 0.85
  retroperitoneal-hematoma: 0.17
  scrotal-swelling: 0.25
  suprapubic-pain: 0.38
  suprapubic-tenderness: 0.35
  tachycardia: 0.32
  testicular-pain: 0.1
  unstable-pelvis: 0.3
  urethral-extravasation: 0.92
  urinary-retention: 0.62
  voiding-difficulty: 0.58
  weak-urinary-stream: 0.2
