# yaml-language-server: $schema=../../schema/disease.json
name: Term labor
synonyms: [labor, labour, active labor, onset of labor, normal labor]
icd10cm: [O80]
expected: 0.0004
ages: {"<15": 0.01, 15-44: 2.6, 45-64: 0.01, 65+: 0.001}
usual_ages: {from: 18, to: 40}
urgency: emergency
course: acute
sex: female
findings:
  bloody-show: 0.52
  cervical-effacement: 0.85
  course-hours: 0.94
  crampy-abdominal-pain: 0.5
  fluid-leak-in-pregnancy: 0.42
  in-labor: 0.8
  late-pregnancy: 0.95
  low-back-pain: 0.48
  lower-abdominal-pain: 0.65
  nausea: 0.18
  open-cervical-os: 0.85
  pelvic-heaviness: 0.48
  pregnancy: 0.95
  progressive-course: 0.45
  tachycardia: 0.18
  term-pregnancy: 0.92
  uterine-contractions: 0.95
