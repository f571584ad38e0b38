# yaml-language-server: $schema=../../schema/disease.json
name: Septic abortion
synonyms: [septic miscarriage, postabortal sepsis, post-abortion infection]
icd10cm: [O03.87, O03.5, O04.5]
expected: 0.00001
ages: {"<15": 0.02, 15-44: 2.6, 45-64: 0.03, 65+: 0.001}
usual_ages: {from: 17, to: 41}
urgency: emergency
course: acute
sex: female
causes:
  sepsis: 0.35
risks:
  intrauterine-device: 2
findings:
  abnormal-vaginal-bleeding: 0.8
  absent-fetal-heartbeat: 0.4
  anaerobes: 0.25
  anemia: 0.42
  cervical-motion-tenderness: 0.52
  chills: 0.6
  course-days: 0.68
  course-hours: 0.3
  course-weeks: 0.02
  dizziness: 0.2
  early-pregnancy: 0.45
  enlarged-uterus: 0.4
  escherichia-coli: 0.25
  fatigue: 0.3
  fever: 0.88
  foul-lochia: 0.4
  heavy-vaginal-bleeding: 0.3
  high-creatinine: 0.15
  high-crp: 0.88
  high-fever: 0.4
  high-lactate: 0.3
  hypotension: 0.25
  ill-appearance: 0.4
  leukocytosis: 0.8
  low-back-pain: 0.2
  lower-abdominal-pain: 0.88
  lower-abdominal-tenderness: 0.75
  malaise: 0.45
  myalgia: 0.15
  nausea: 0.35
  neutrophilia: 0.72
  open-cervical-os: 0.55
  passage-of-tissue: 0.25
  pelvic-pain: 0.7
  peritoneal-signs: 0.18
  positive-blood-culture: 0.3
  positive-pregnancy-test: 0.8
  purulent-cervical-discharge: 0.58
  pus-in-uterus: 0.12
  recent-pregnancy-loss: 0.75
  retained-tissue-on-ultrasound: 0.7
  rigors: 0.28
  shock: 0.12
  tachycardia: 0.72
  tachypnea: 0.28
  thrombocytopenia: 0.15
  uterine-cramping: 0.45
  uterine-tenderness: 0.82
  vaginal-discharge: 0.65
  vomiting: 0.25
