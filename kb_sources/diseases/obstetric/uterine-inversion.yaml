# yaml-language-server: $schema=../../schema/disease.json
name: Uterine inversion
synonyms: [puerperal uterine inversion, non-puerperal uterine inversion, inversion of the uterus]
mondo: MONDO:0004936
icd10cm: [O71.2, N85.5]
expected: 0.0000007
ages: {"<15": 0.005, 15-44: 2.6, 45-64: 0.35, 65+: 0.15}
usual_ages: {from: 19, to: 58}
urgency: emergency
course: acute
sex: female
causes:
  hemorrhagic-shock: 0.35
  postpartum-hemorrhage: 0.7
risks:
  known-fibroids: 4
findings:
  adherent-placenta: 0.2
  anemia: 0.8
  bleeding-after-delivery: 0.7
  blood-transfusion: 0.35
  course-days: 0.07
  course-hours: 0.77
  course-months: 0.11
  course-weeks: 0.05
  dizziness: 0.25
  heavy-vaginal-bleeding: 0.72
  hypotension: 0.48
  inverted-fundus: 0.88
  just-delivered: 0.75
  lower-abdominal-pain: 0.65
  menorrhagia: 0.1
  myometrial-mass: 0.17
  pallor: 0.58
  pelvic-heaviness: 0.22
  severe-anemia: 0.38
  severe-pain: 0.28
  shock: 0.35
  smooth-muscle-tumor-histology: 0.14
  tachycardia: 0.62
  urinary-retention: 0.15
  vaginal-bulge: 0.52
  vaginal-discharge: 0.25
  vaginal-mass: 0.88
