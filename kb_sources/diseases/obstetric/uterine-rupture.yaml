# yaml-language-server: $schema=../../schema/disease.json
name: Uterine rupture
synonyms:
  - ruptured uterus
  - uterine scar rupture
  - uterine scar dehiscence
  - rupture of the uterus
icd10cm: [O71.0, O71.1]
expected: 0.000006
ages: {"<15": 0.002, 15-44: 2.5, 45-64: 0.05, 65+: 0.0005}
usual_ages: {from: 23, to: 42}
sex: female
urgency: emergency
course: acute
causes:
  hemorrhagic-shock: 0.28
  postpartum-hemorrhage: 0.3
risks:
  abdominal-trauma: 6
  large-fetus: 2
  multiparity: 2
  previous-cesarean: 12
  prior-pelvic-surgery: 4
  prolonged-labor: 5
findings:
  abdominal-distension: 0.18
  abdominal-guarding: 0.3
  abdominal-pain: 0.78
  abdominal-rigidity: 0.15
  abdominal-tenderness: 0.62
  abnormal-vaginal-bleeding: 0.42
  absent-fetal-heartbeat: 0.18
  acute-distress: 0.4
  altered-mental-status: 0.1
  anemia: 0.55
  bleeding-after-delivery: 0.15
  bleeding-in-pregnancy: 0.35
  chest-pain: 0.04
  cool-extremities: 0.18
  course-days: 0.04
  course-hours: 0.95
  dizziness: 0.2
  extrauterine-fetus: 0.3
  fetal-distress: 0.78
  fetal-malpresentation: 0.15
  hematuria: 0.09
  hemoperitoneum: 0.55
  high-lactate: 0.35
  hypotension: 0.4
  in-labor: 0.72
  just-delivered: 0.12
  late-pregnancy: 0.88
  leukocytosis: 0.45
  loss-of-fetal-station: 0.4
  lower-abdominal-pain: 0.5
  major-blood-loss: 0.4
  nausea: 0.2
  pallor: 0.35
  pelvic-free-fluid: 0.52
  peritoneal-signs: 0.28
  pregnancy: 0.93
  reduced-fetal-movement: 0.2
  severe-abdominal-pain: 0.6
  severe-anemia: 0.2
  shock: 0.26
  shoulder-pain: 0.12
  sudden-abdominal-pain: 0.62
  sudden-onset: 0.65
  sweating: 0.18
  syncope: 0.08
  tachycardia: 0.62
  tachypnea: 0.28
  term-pregnancy: 0.62
  uterine-contractions: 0.42
  uterine-tenderness: 0.52
  uterine-wall-defect: 0.88
  vomiting: 0.14
