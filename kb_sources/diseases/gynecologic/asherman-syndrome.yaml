# yaml-language-server: $schema=../../schema/disease.json
name: Asherman syndrome
synonyms: [intrauterine adhesions, uterine synechiae]
mondo: MONDO:0015299
icd10cm: [N85.6]
expected: 0.000003
ages: {"<15": 0.001, 15-44: 2.4, 45-64: 0.2, 65+: 0.005}
usual_ages: {from: 24, to: 44}
urgency: routine
course: chronic
sex: female
risks:
  obstetric-complication: 10
  postpartum: 3
  previous-cesarean: 2
  prior-pelvic-surgery: 4
  prior-tuberculosis: 3
findings:
  adherent-placenta: 0.06
  amenorrhea: 0.55
  anxiety: 0.12
  bleeding-after-delivery: 0.15
  chronic-pelvic-pain: 0.08
  course-months: 0.94
  course-weeks: 0.05
  crampy-abdominal-pain: 0.15
  cyclic-pelvic-pain: 0.28
  depressed-mood: 0.08
  dysmenorrhea: 0.2
  dyspareunia: 0.04
  incidental-presentation: 0.08
  infertility: 0.55
  intrauterine-adhesions-seen: 0.92
  irregular-menses: 0.5
  low-back-pain: 0.06
  lower-abdominal-pain: 0.15
  missed-period: 0.35
  normal-puberty: 0.45
  pelvic-pain: 0.3
  premenstrual-symptoms: 0.15
  recent-pregnancy-loss: 0.5
  recurrent-miscarriage: 0.22
  uterine-cramping: 0.15
  recurrent-abdominal-pain: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
