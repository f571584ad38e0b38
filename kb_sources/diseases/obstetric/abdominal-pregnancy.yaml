# yaml-language-server: $schema=../../schema/disease.json
name: Abdominal pregnancy
synonyms: [abdominal ectopic pregnancy, advanced abdominal pregnancy, omental pregnancy, peritoneal pregnancy]
mondo: MONDO:0043759
icd10cm: [O00.00]
expected: 0.0000007
ages: {"<15": 0.001, 15-44: 3, 45-64: 0.04, 65+: 0.001}
usual_ages: {from: 19, to: 41}
urgency: emergency
course: acute
sex: female
broader: ectopic-pregnancy
risks:
  fertility-treatment: 4
  poor-prenatal-care: 6
  previous-pelvic-infection: 3
findings:
  abdominal-mass: 0.25
  abdominal-pain: 0.85
  abdominal-tenderness: 0.62
  absent-fetal-heartbeat: 0.27
  anemia: 0.55
  bleeding-in-pregnancy: 0.28
  chorionic-villi: 0.38
  closed-cervical-os: 0.4
  constipation: 0.1
  course-days: 0.3
  course-hours: 0.27
  course-months: 0.18
  course-weeks: 0.25
  early-pregnancy: 0.42
  empty-uterus: 0.8
  extrauterine-fetus: 0.8
  fetal-malpresentation: 0.27
  hemoperitoneum: 0.45
  hypotension: 0.22
  late-pregnancy: 0.35
  lower-abdominal-pain: 0.52
  missed-period: 0.58
  nausea: 0.25
  oligohydramnios: 0.27
  pallor: 0.3
  pelvic-free-fluid: 0.42
  positive-pregnancy-test: 0.62
  pregnancy: 0.92
  reduced-fetal-movement: 0.17
  tachycardia: 0.38
  vomiting: 0.27
