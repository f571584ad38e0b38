# yaml-language-server: $schema=../../schema/disease.json
name: Adrenal myelolipoma
synonyms: [myelolipoma, giant adrenal myelolipoma, extra-adrenal myelolipoma]
mondo: MONDO:0006075
icd10cm: [D17.79]
expected: 0.000006
ages: {"<15": 0.02, 15-44: 0.5, 45-64: 1.8, 65+: 1.4}
usual_ages: {from: 31, to: 75}
urgency: routine
course: chronic
risks:
  known-hypertension: 2
  obesity: 2
findings:
  abdominal-distension: 0.08
  abdominal-mass: 0.15
  abdominal-pain: 0.3
  adrenal-mass: 0.92
  back-pain: 0.12
  calcified-mass: 0.15
  circumscribed-mass: 0.75
  course-days: 0.06
  course-hours: 0.04
  course-months: 0.75
  course-weeks: 0.15
  elevated-blood-pressure: 0.3
  fat-and-marrow: 0.92
  fatty-mass: 0.88
  flank-pain: 0.3
  hematuria: 0.04
  heterogeneous-mass: 0.4
  high-17-hydroxyprogesterone: 0.06
  incidental-presentation: 0.55
  large-heterogeneous-adrenal-mass: 0.2
  mature-adipocytes: 0.75
  nausea: 0.06
  retroperitoneal-hematoma: 0.06
  retroperitoneal-mass: 0.3
  ruq-pain: 0.12
  vimentin-positive: 0.3
  vomiting: 0.05
