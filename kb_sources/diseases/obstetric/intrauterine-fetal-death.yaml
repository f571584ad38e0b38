# yaml-language-server: $schema=../../schema/disease.json
name: Intrauterine fetal death
synonyms: [stillbirth, fetal demise, intrauterine fetal demise]
icd10cm: [O36.4]
expected: 0.00002
ages: {"<15": 0.01, 15-44: 2.6, 45-64: 0.03, 65+: 0.001}
usual_ages: {from: 18, to: 42}
urgency: emergency
course: acute
sex: female
risks:
  known-antiphospholipid-syndrome: 6
  known-diabetes: 2.5
  known-hypertension: 2
  obesity: 1.5
  poor-prenatal-care: 3
  smoking: 1.6
findings:
  absent-fetal-heartbeat: 0.95
  anxiety: 0.3
  bleeding-in-pregnancy: 0.16
  closed-cervical-os: 0.55
  course-days: 0.46
  course-hours: 0.52
  fetal-growth-restriction: 0.3
  late-pregnancy: 0.88
  low-fibrinogen: 0.05
  lower-abdominal-pain: 0.18
  oligohydramnios: 0.22
  pregnancy: 0.95
  reduced-fetal-movement: 0.85
  uterine-contractions: 0.15
  uterine-cramping: 0.2
