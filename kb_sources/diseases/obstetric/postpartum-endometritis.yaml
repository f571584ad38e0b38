# yaml-language-server: $schema=../../schema/disease.json
name: Postpartum endometritis
synonyms:
  - puerperal endometritis
  - endomyometritis
  - puerperal sepsis
  - childbed fever
  - postpartum uterine infection
  - post-cesarean endometritis
  - endometritis
icd10cm: [O86.12, O85]
expected: 0.00009
ages: {"<15": 0.01, 15-44: 2.5, 45-64: 0.03, 65+: 0.0005}
usual_ages: {from: 18, to: 39}
sex: female
urgency: emergency
course: acute
causes:
  sepsis: 0.08
risks:
  instrumental-delivery: 2
  known-diabetes: 1.4
  obesity: 1.3
  prolonged-labor: 4
  prolonged-membrane-rupture: 5
  recent-cesarean: 3
  recent-pregnancy-loss: 10
findings:
  abdominal-distension: 0.12
  abnormal-vaginal-bleeding: 0.35
  anaerobes: 0.28
  anemia: 0.42
  anorexia: 0.25
  bacteria-isolated: 0.55
  bleeding-after-delivery: 0.25
  boggy-uterus: 0.35
  cervical-motion-tenderness: 0.28
  chills: 0.55
  course-days: 0.36
  course-hours: 0.62
  course-weeks: 0.02
  enlarged-uterus: 0.32
  escherichia-coli: 0.2
  fatigue: 0.3
  fever: 0.9
  foul-lochia: 0.58
  gram-positive-rods: 0.02
  group-a-streptococcus: 0.05
  group-b-streptococcus: 0.12
  headache: 0.2
  high-crp: 0.92
  high-esr: 0.75
  high-fever: 0.38
  high-lactate: 0.2
  high-procalcitonin: 0.4
  hypotension: 0.08
  ill-appearance: 0.22
  just-delivered: 0.15
  left-shift: 0.42
  leukocytosis: 0.82
  low-back-pain: 0.15
  lower-abdominal-pain: 0.8
  lower-abdominal-tenderness: 0.68
  malaise: 0.52
  myalgia: 0.15
  nausea: 0.18
  neutrophilia: 0.75
  pelvic-free-fluid: 0.15
  pelvic-pain: 0.55
  positive-blood-culture: 0.12
  postpartum: 0.93
  purulent-cervical-discharge: 0.3
  retained-tissue-on-ultrasound: 0.15
  rigors: 0.22
  suprapubic-tenderness: 0.45
  sweating: 0.15
  tachycardia: 0.68
  tachypnea: 0.2
  thick-endometrium: 0.28
  uterine-cramping: 0.3
  uterine-tenderness: 0.85
  vaginal-discharge: 0.48
  vomiting: 0.1
