# yaml-language-server: $schema=../../schema/disease.json
name: Placental abruption
synonyms:
  - abruptio placentae
  - premature separation of the placenta
  - concealed placental hemorrhage
  - retroplacental hemorrhage
mondo: MONDO:0004846
icd10cm: [O45]
expected: 0.00006
ages: {"<15": 0.008, 15-44: 2.5, 45-64: 0.04, 65+: 0.0005}
usual_ages: {from: 19, to: 41}
sex: female
urgency: emergency
course: acute
causes:
  disseminated-intravascular-coagulation: 0.12
  hemorrhagic-shock: 0.1
  postpartum-hemorrhage: 0.18
  preterm-labor: 0.35
risks:
  abdominal-trauma: 15
  cocaine-use: 8
  known-hypertension: 2
  known-thrombophilia: 3
  multiparity: 2.3
  multiple-pregnancy: 2
  polyhydramnios: 2.5
  previous-preeclampsia: 2.5
  road-accident: 5
  smoking: 2
findings:
  abdominal-pain: 0.75
  abdominal-rigidity: 0.2
  abdominal-tenderness: 0.52
  abnormal-vaginal-bleeding: 0.78
  absent-fetal-heartbeat: 0.1
  acute-distress: 0.25
  anemia: 0.48
  back-pain: 0.32
  bleeding-in-pregnancy: 0.76
  course-days: 0.07
  course-hours: 0.92
  course-weeks: 0.01
  dizziness: 0.16
  elevated-blood-pressure: 0.35
  fetal-distress: 0.6
  fetal-growth-restriction: 0.14
  fetal-tachycardia: 0.12
  fluid-leak-in-pregnancy: 0.12
  heavy-vaginal-bleeding: 0.28
  high-creatinine: 0.1
  high-d-dimer: 0.58
  hypotension: 0.18
  in-labor: 0.3
  late-pregnancy: 0.93
  leukocytosis: 0.4
  low-fibrinogen: 0.28
  lower-abdominal-pain: 0.52
  major-blood-loss: 0.18
  nausea: 0.16
  oliguria: 0.08
  pain-radiating-to-back: 0.2
  pallor: 0.22
  pregnancy: 0.95
  presyncope: 0.07
  prolonged-pt: 0.15
  prolonged-ptt: 0.12
  proteinuria: 0.18
  reduced-fetal-movement: 0.3
  retroplacental-clot: 0.45
  rigid-uterus: 0.48
  severe-abdominal-pain: 0.45
  severe-pain: 0.45
  shock: 0.1
  sudden-abdominal-pain: 0.58
  sudden-onset: 0.6
  sweating: 0.1
  tachycardia: 0.45
  term-pregnancy: 0.35
  thrombocytopenia: 0.2
  uterine-contractions: 0.62
  uterine-cramping: 0.4
  uterine-tenderness: 0.68
  vomiting: 0.1
