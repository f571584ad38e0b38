# yaml-language-server: $schema=../../schema/disease.json
name: Adrenal myelolipoma
synonyms: [myelolipoma, giant adrenal myelolipoma, extra-adrenal myelolipoma]
mondo: MONDO:0006075
icd10cm: []
expected: 0.000006
ages: {"<15": 0.02, 15-44: 0.5, 45-64: 1.8, 65+: 1.4}
urgency: routine
course: chronic
risks:
  known-hypertension: 2
  obesity: 2
findings:
  abdominal-mass: 0.15
  abdominal-pain: 0.3
  adrenal-mass: 0.92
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
  heterogeneous-mass: 0.4
  high-17-hydroxyprogesterone: 0.06
  incidental-presentation: 0.55
  mature-adipocytes: 0.75
  nausea: 0.06
  retroperitoneal-hematoma: 0.06
  retroperitoneal-mass: 0.3
  vimentin-positive: 0.3
