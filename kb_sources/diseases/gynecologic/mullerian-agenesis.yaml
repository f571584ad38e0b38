# yaml-language-server: $schema=../../schema/disease.json
name: Mullerian agenesis
synonyms:
  - Mayer-Rokitansky-Kuster-Hauser syndrome
  - MRKH
  - Mullerian aplasia
  - vaginal agenesis
  - congenital absence of the uterus
mondo: MONDO:0017771
icd10cm: [Q51.0, Q52.0]
expected: 0.000002
ages: {"<15": 0.7, 15-44: 2.2, 45-64: 0.03, 65+: 0.005}
usual_ages: {from: 14, to: 24}
sex: female
urgency: routine
course: chronic
findings:
  absent-kidney: 0.22
  absent-uterus: 0.93
  adnexal-mass: 0.05
  anxiety: 0.15
  blind-vagina: 0.88
  congenital-anomalies: 0.1
  course-days: 0.01
  course-months: 0.95
  course-weeks: 0.02
  cyclic-pelvic-pain: 0.14
  depressed-mood: 0.12
  dyspareunia: 0.28
  groin-bulge: 0.04
  hearing-loss: 0.07
  heart-murmur: 0.03
  hematocolpos: 0.02
  incidental-presentation: 0.08
  infertility: 0.3
  lower-abdominal-pain: 0.14
  normal-puberty: 0.92
  pelvic-pain: 0.18
  primary-amenorrhea: 0.95
  recurrent-urinary-infections: 0.06
  renal-malformation: 0.32
  scoliosis: 0.12
  short-stature: 0.06
  vertebral-malformation: 0.12
