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
  multiple-pregnancy: 3
  obesity: 1.5
  poor-prenatal-care: 3
  previous-preeclampsia: 2
  smoking: 1.6
findings:
  absent-fetal-heartbeat: 0.95
  anxiety: 0.3
  bleeding-in-pregnancy: 0.16
  closed-cervical-os: 0.55
  course-days: 0.46
  course-hours: 0.52
  course-weeks: 0.02
  crying-spells: 0.12
  elevated-blood-pressure: 0.14
  fetal-growth-restriction: 0.3
  fever: 0.04
  fluid-leak-in-pregnancy: 0.07
  hydrops-fetalis: 0.05
  incidental-presentation: 0.15
  late-pregnancy: 0.88
  low-back-pain: 0.1
  low-fibrinogen: 0.05
  lower-abdominal-pain: 0.18
  malaise: 0.1
  meconium-stained-fluid: 0.12
  oligohydramnios: 0.22
  pregnancy: 0.95
  reduced-fetal-movement: 0.85
  retroplacental-clot: 0.08
  term-pregnancy: 0.3
  uterine-contractions: 0.15
  uterine-cramping: 0.2
  watery-vaginal-discharge: 0.08
