# yaml-language-server: $schema=../../schema/disease.json
name: Imperforate hymen
synonyms:
  - hymenal atresia
  - hematocolpos
  - hematometrocolpos
  - obstructed hymen
mondo: MONDO:0009375
icd10cm: [Q52.3]
expected: 0.000006
ages: {"<15": 5, 15-44: 0.7, 45-64: 0.002, 65+: 0.001}
usual_ages: {from: 10, to: 17}
sex: female
urgency: urgent
course: relapsing
causes:
  acute-urinary-retention: 0.25
findings:
  abdominal-distension: 0.22
  abdominal-mass: 0.45
  bulging-hymen: 0.9
  constipation: 0.26
  course-days: 0.25
  course-hours: 0.1
  course-months: 0.48
  course-weeks: 0.17
  crampy-abdominal-pain: 0.45
  cyclic-pelvic-pain: 0.68
  distended-bladder: 0.22
  dysuria: 0.14
  enlarged-uterus: 0.35
  episodic-course: 0.45
  hematocolpos: 0.93
  high-ca-125: 0.3
  hydronephrosis: 0.12
  low-back-pain: 0.3
  lower-abdominal-pain: 0.82
  lower-abdominal-tenderness: 0.5
  nausea: 0.14
  normal-puberty: 0.8
  pain-on-sitting: 0.08
  pelvic-heaviness: 0.22
  pelvic-pain: 0.65
  perineal-pain: 0.14
  primary-amenorrhea: 0.88
  recurrent-abdominal-pain: 0.45
  severe-abdominal-pain: 0.2
  suprapubic-tenderness: 0.42
  tenesmus: 0.06
  urinary-frequency: 0.16
  urinary-retention: 0.35
  vaginal-bulge: 0.25
  vaginal-mass: 0.15
  voiding-difficulty: 0.32
  vomiting: 0.1
  vulvar-mass: 0.15
