# yaml-language-server: $schema=../../schema/disease.json
name: Penile fracture
synonyms: [fractured penis, rupture of the corpus cavernosum, tunica albuginea rupture]
icd10cm: [S39.840]
expected: 0.000004
ages: {"<15": 0.01, 15-44: 2, 45-64: 0.8, 65+: 0.08}
usual_ages: {from: 21, to: 58}
urgency: emergency
course: acute
sex: male
findings:
  anxiety: 0.25
  blood-at-meatus: 0.14
  bruising: 0.55
  course-days: 0.08
  course-hours: 0.92
  dysuria: 0.1
  erectile-dysfunction: 0.45
  gross-hematuria: 0.12
  hematuria: 0.18
  local-bruising: 0.85
  local-tenderness: 0.7
  penile-curvature: 0.58
  penile-pain: 0.92
  penile-swelling: 0.93
  perineal-bruising: 0.12
  pop-at-injury: 0.8
  recent-intercourse: 0.82
  recent-trauma: 0.55
  scrotal-swelling: 0.15
  severe-pain: 0.45
  sudden-onset: 0.9
  testicular-pain: 0.06
  urethral-extravasation: 0.12
  urinary-retention: 0.05
  voiding-difficulty: 0.12
