# yaml-language-server: $schema=../../schema/disease.json
name: Pelvic organ prolapse
synonyms:
  - uterine prolapse
  - cystocele
  - rectocele
  - vaginal prolapse
  - dropped bladder
  - vaginal vault prolapse
  - uterovaginal prolapse
mondo: MONDO:0000082
icd10cm: [N81, N99.3]
expected: 0.00011
ages: {"<15": 0.001, 15-44: 0.25, 45-64: 1.4, 65+: 3}
usual_ages: {from: 39, to: 84}
sex: female
urgency: routine
course: chronic
causes:
  acute-urinary-retention: 0.04
  stress-urinary-incontinence: 0.35
risks:
  instrumental-delivery: 4
  known-connective-tissue-disorder: 4
  known-copd: 1.5
  lifting-injury: 2
  multiparity: 5
  obesity: 1.4
  postmenopausal: 3.5
  prior-pelvic-surgery: 3
findings:
  abnormal-vaginal-bleeding: 0.12
  atrophic-vaginal-mucosa: 0.48
  chronic-cough: 0.08
  constipation: 0.38
  course-days: 0.07
  course-hours: 0.04
  course-months: 0.77
  course-weeks: 0.12
  dyspareunia: 0.24
  dysuria: 0.08
  exertional-symptoms: 0.2
  fecal-incontinence: 0.1
  gradual-onset: 0.7
  hydronephrosis: 0.05
  incomplete-bladder-emptying: 0.42
  low-back-pain: 0.28
  lower-abdominal-pain: 0.14
  nocturia: 0.25
  pain-on-sitting: 0.1
  pelvic-heaviness: 0.78
  pelvic-pain: 0.32
  postmenopausal-bleeding: 0.08
  progressive-course: 0.45
  recurrent-urinary-infections: 0.16
  relief-with-rest: 0.45
  splinting-to-void: 0.26
  stress-incontinence: 0.38
  urge-incontinence: 0.22
  urinary-frequency: 0.4
  urinary-hesitancy: 0.15
  urinary-incontinence: 0.48
  urinary-retention: 0.1
  urinary-urgency: 0.38
  vaginal-bulge: 0.92
  vaginal-discharge: 0.12
  vaginal-dryness: 0.25
  vaginal-mass: 0.28
  voiding-difficulty: 0.32
  vulvar-mass: 0.2
  weak-urinary-stream: 0.2
  worse-late-in-day: 0.35
  worse-standing: 0.52
  worse-with-use: 0.25
