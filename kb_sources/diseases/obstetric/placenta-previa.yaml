# yaml-language-server: $schema=../../schema/disease.json
name: Placenta previa
synonyms:
  - placenta praevia
  - low-lying placenta
  - complete placenta previa
  - marginal placenta previa
mondo: MONDO:0005918
icd10cm: [O44]
expected: 0.00007
ages: {"<15": 0.002, 15-44: 2.5, 45-64: 0.06, 65+: 0.0005}
usual_ages: {from: 23, to: 42}
sex: female
urgency: emergency
course: acute
causes:
  hemorrhagic-shock: 0.04
  placenta-accreta: 0.08
  postpartum-hemorrhage: 0.18
  preterm-labor: 0.15
risks:
  cocaine-use: 2
  fertility-treatment: 4
  multiparity: 2
  multiple-pregnancy: 1.5
  previous-cesarean: 2.5
  recurrent-miscarriage: 2
  smoking: 1.6
findings:
  abnormal-vaginal-bleeding: 0.85
  anemia: 0.35
  anxiety: 0.15
  bleeding-in-pregnancy: 0.82
  closed-cervical-os: 0.35
  course-days: 0.12
  course-hours: 0.8
  course-months: 0.02
  course-weeks: 0.06
  dizziness: 0.14
  episodic-course: 0.25
  fetal-distress: 0.08
  fetal-growth-restriction: 0.08
  fetal-malpresentation: 0.3
  heavy-vaginal-bleeding: 0.35
  hypotension: 0.09
  incidental-presentation: 0.15
  intrauterine-pregnancy: 0.72
  invasive-placenta-signs: 0.08
  late-pregnancy: 0.93
  low-back-pain: 0.07
  low-lying-placenta: 0.95
  lower-abdominal-pain: 0.12
  major-blood-loss: 0.1
  painless-vaginal-bleeding: 0.7
  pallor: 0.14
  postcoital-bleeding: 0.14
  pregnancy: 0.95
  presyncope: 0.05
  severe-anemia: 0.05
  sudden-onset: 0.55
  symptoms-resolved: 0.2
  tachycardia: 0.24
  term-pregnancy: 0.18
  uterine-contractions: 0.18
  uterine-cramping: 0.14
