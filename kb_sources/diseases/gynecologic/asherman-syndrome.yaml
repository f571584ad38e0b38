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
  postpartum: 3
  previous-cesarean: 2
  prior-pelvic-surgery: 4
findings:
  amenorrhea: 0.55
  anxiety: 0.12
  course-months: 0.94
  cyclic-pelvic-pain: 0.28
  dysmenorrhea: 0.2
  infertility: 0.55
  intrauterine-adhesions-seen: 0.92
  irregular-menses: 0.5
  lower-abdominal-pain: 0.15
  missed-period: 0.35
  normal-puberty: 0.45
  nulliparity: 0.2
  pelvic-pain: 0.3
  recent-pregnancy-loss: 0.6
  recurrent-miscarriage: 0.22
