# yaml-language-server: $schema=../../schema/disease.json
name: Placenta accreta
synonyms:
  - placenta accreta spectrum
  - morbidly adherent placenta
  - placenta increta
  - placenta percreta
  - abnormally invasive placenta
mondo: MONDO:0005916
icd10cm: [O43.2]
expected: 0.00001
ages: {"<15": 0.001, 15-44: 2.5, 45-64: 0.08, 65+: 0.0005}
usual_ages: {from: 25, to: 43}
sex: female
urgency: urgent
course: acute
causes:
  disseminated-intravascular-coagulation: 0.08
  hemorrhagic-shock: 0.15
  postpartum-hemorrhage: 0.55
  uterine-rupture: 0.03
risks:
  fertility-treatment: 4
  multiparity: 2.5
  previous-cesarean: 8
  prior-pelvic-surgery: 3
  recent-pregnancy-loss: 2
findings:
  adherent-placenta: 0.72
  anemia: 0.55
  bleeding-after-delivery: 0.52
  bleeding-in-pregnancy: 0.38
  boggy-uterus: 0.15
  chorionic-villi: 0.8
  course-days: 0.14
  course-hours: 0.52
  course-months: 0.14
  course-weeks: 0.2
  dizziness: 0.15
  fatigue: 0.15
  fetal-malpresentation: 0.2
  heavy-vaginal-bleeding: 0.42
  hematuria: 0.07
  hemoperitoneum: 0.04
  high-afp: 0.28
  hypotension: 0.25
  incidental-presentation: 0.38
  intrauterine-pregnancy: 0.55
  invasive-placenta-signs: 0.8
  just-delivered: 0.38
  late-pregnancy: 0.8
  low-fibrinogen: 0.12
  low-lying-placenta: 0.72
  lower-abdominal-pain: 0.12
  major-blood-loss: 0.42
  painless-vaginal-bleeding: 0.32
  pallor: 0.25
  pelvic-pain: 0.1
  pregnancy: 0.85
  retained-tissue-on-ultrasound: 0.18
  severe-anemia: 0.22
  shock: 0.14
  tachycardia: 0.35
  term-pregnancy: 0.25
  uterine-wall-defect: 0.1
