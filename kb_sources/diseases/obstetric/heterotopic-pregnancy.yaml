# yaml-language-server: $schema=../../schema/disease.json
name: Heterotopic pregnancy
synonyms: [combined intrauterine and ectopic pregnancy, spontaneous heterotopic pregnancy, coexisting intrauterine and extrauterine pregnancy]
icd10cm: [O00.01, O00.11, O00.21, O00.81, O00.91]
expected: 0.0000015
ages: {"<15": 0.001, 15-44: 3, 45-64: 0.04, 65+: 0.001}
usual_ages: {from: 21, to: 41}
urgency: emergency
course: acute
sex: female
broader: ectopic-pregnancy
risks:
  fertility-treatment: 40
  previous-pelvic-infection: 4
  prior-pelvic-surgery: 2
findings:
  abdominal-guarding: 0.32
  abdominal-tenderness: 0.7
  adnexal-gestational-sac: 0.65
  adnexal-mass: 0.82
  adnexal-tenderness: 0.42
  anemia: 0.52
  bleeding-in-pregnancy: 0.38
  cervical-motion-tenderness: 0.25
  chorionic-villi: 0.52
  closed-cervical-os: 0.3
  course-days: 0.38
  course-hours: 0.52
  course-months: 0.01
  course-weeks: 0.09
  dizziness: 0.22
  early-pregnancy: 0.85
  hemoperitoneum: 0.6
  hypotension: 0.3
  intrauterine-pregnancy: 0.93
  lower-abdominal-pain: 0.8
  missed-period: 0.58
  nausea: 0.28
  pallor: 0.32
  pelvic-free-fluid: 0.7
  positive-pregnancy-test: 0.82
  pregnancy: 0.93
  rebound-tenderness: 0.28
  shoulder-pain: 0.09
  sudden-abdominal-pain: 0.35
  tachycardia: 0.42
  unilateral-pelvic-pain: 0.45
  vomiting: 0.25
