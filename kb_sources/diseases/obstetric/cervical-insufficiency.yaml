# yaml-language-server: $schema=../../schema/disease.json
name: Cervical insufficiency
synonyms: [incompetent cervix, cervical incompetence]
mondo: MONDO:0005698
icd10cm: [O34.3]
expected: 0.000012
ages: {"<15": 0.005, 15-44: 2.6, 45-64: 0.02, 65+: 0.001}
usual_ages: {from: 20, to: 41}
urgency: emergency
course: acute
sex: female
causes:
  preterm-labor: 0.3
risks:
  known-connective-tissue-disorder: 4
  multiple-pregnancy: 2.5
  previous-preterm-birth: 10
  prior-pelvic-surgery: 2
  recurrent-miscarriage: 8
findings:
  amniotic-fluid-pooling: 0.08
  anxiety: 0.12
  bleeding-in-pregnancy: 0.28
  bloody-show: 0.15
  cervical-effacement: 0.88
  course-days: 0.55
  course-hours: 0.35
  course-weeks: 0.1
  early-pregnancy: 0.45
  fetal-fibronectin: 0.25
  fluid-leak-in-pregnancy: 0.12
  incidental-presentation: 0.35
  intrauterine-pregnancy: 0.8
  late-pregnancy: 0.5
  low-back-pain: 0.25
  lower-abdominal-pain: 0.25
  open-cervical-os: 0.75
  painless-vaginal-bleeding: 0.25
  pelvic-heaviness: 0.58
  pelvic-pain: 0.2
  pregnancy: 0.95
  urinary-frequency: 0.15
  uterine-contractions: 0.08
  uterine-cramping: 0.18
  vaginal-bulge: 0.15
  vaginal-discharge: 0.48
  watery-vaginal-discharge: 0.25
