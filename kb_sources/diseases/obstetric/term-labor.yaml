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
  acute-distress: 0.25
  amniotic-fluid-pooling: 0.3
  anxiety: 0.2
  bilateral-leg-edema: 0.2
  bleeding-in-pregnancy: 0.15
  bloody-show: 0.52
  cervical-effacement: 0.85
  colicky-pain: 0.4
  course-days: 0.06
  course-hours: 0.94
  crampy-abdominal-pain: 0.5
  diarrhea: 0.08
  elevated-blood-pressure: {rate: 0.218, source: NHAMCS 2016-2021 without 2019, n: 40}  # written as 0.15
  episodic-course: 0.35
  fatigue: 0.15
  fluid-leak-in-pregnancy: 0.42
  in-labor: 0.8
  intrauterine-pregnancy: 0.65
  lasting-minutes: 0.15
  late-pregnancy: 0.95
  leukocytosis: 0.4
  low-back-pain: 0.48
  lower-abdominal-pain: 0.65
  meconium-stained-fluid: 0.08
  nausea: 0.18
  open-cervical-os: 0.85
  pain-radiating-to-back: 0.25
  pelvic-heaviness: 0.48
  pelvic-pain: 0.45
  pregnancy: 0.95
  progressive-course: 0.45
  rectal-pain: 0.1
  severe-abdominal-pain: 0.25
  severe-pain: 0.35
  sweating: 0.1
  tachycardia: {rate: 0.0915, source: NHAMCS 2016-2021 without 2019, n: 41}  # written as 0.18
  tenesmus: 0.15
  term-pregnancy: 0.92
  urinary-frequency: 0.12
  uterine-contractions: 0.95
  uterine-cramping: 0.6
  vaginal-discharge: 0.2
  vomiting: 0.12
  watery-vaginal-discharge: 0.15
