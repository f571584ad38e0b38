# yaml-language-server: $schema=../../schema/disease.json
name: Ureteropelvic junction obstruction
synonyms:
  - UPJ obstruction
  - pelviureteric junction obstruction
  - PUJ obstruction
  - Dietl crisis
  - ureteropelvic junction stenosis
icd10cm: [Q62.11, N13.0]
expected: 0.00004
ages: {"<15": 3.2, 15-44: 1, 45-64: 0.5, 65+: 0.35}
usual_ages: {from: 0.02, to: 58}
sexes: {male: 1.6, female: 1}
urgency: routine
course: chronic
risks:
  alcohol-binge: 2
  caffeine-use: 1.5
  prior-kidney-stones: 3
  recurrent-urinary-infections: 4
findings:
  abdominal-distension: 0.08
  abdominal-mass: 0.14
  abdominal-pain: 0.42
  asymmetric-kidneys: 0.24
  back-pain: 0.2
  bacteriuria: 0.12
  colicky-pain: 0.25
  course-days: 0.14
  course-hours: 0.12
  course-months: 0.57
  course-weeks: 0.17
  cva-tenderness: 0.32
  cyclical-vomiting: 0.1
  delayed-renal-drainage: 0.85
  dysuria: 0.08
  elevated-blood-pressure: 0.12
  enlarged-kidneys: 0.27
  episodic-course: 0.48
  failure-to-thrive: 0.05
  fever: 0.13
  flank-mass: 0.17
  flank-pain: 0.62
  gross-hematuria: 0.1
  hematuria: 0.22
  high-creatinine: 0.12
  hydronephrosis: 0.95
  incidental-presentation: 0.3
  low-gfr: 0.14
  luq-pain: 0.1
  microscopic-hematuria: 0.17
  nausea: 0.38
  onset-at-birth: 0.24
  poor-feeding: 0.05
  proteinuria: 0.08
  pyuria: 0.17
  recurrent-abdominal-pain: 0.32
  renal-colic: 0.35
  renal-malformation: 0.12
  renal-scarring: 0.1
  ruq-pain: 0.08
  upj-narrowing: 0.88
  urinary-stone-on-imaging: 0.15
  vomiting: 0.35
