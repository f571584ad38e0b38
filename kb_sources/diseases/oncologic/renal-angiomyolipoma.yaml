# yaml-language-server: $schema=../../schema/disease.json
name: Renal angiomyolipoma
synonyms: [angiomyolipoma, kidney angiomyolipoma, renal hamartoma, epithelioid angiomyolipoma]
mondo: MONDO:0004555
icd10cm: [D17.71]
expected: 0.00002
ages: {"<15": 0.1, 15-44: 0.9, 45-64: 1.7, 65+: 1.1}
usual_ages: {from: 24, to: 73}
sexes: {male: 1, female: 3.5}
urgency: routine
course: chronic
broader: perivascular-epithelioid-cell-tumor
causes:
  retroperitoneal-hemorrhage: 0.14
risks:
  known-neurocutaneous-syndrome: 30
  pregnancy: 1.5
  known-epilepsy: 2
findings:
  abdominal-pain: 0.24
  abdominal-tenderness: 0.2
  anemia: 0.2
  arterial-microaneurysms: 0.17
  ash-leaf-spots: 0.1
  back-pain: 0.14
  circumscribed-mass: 0.52
  contrast-extravasation: 0.07
  cortical-tubers: 0.1
  course-days: 0.09
  course-hours: 0.17
  course-months: 0.45
  course-weeks: 0.12
  cva-tenderness: 0.16
  desmin-positive: 0.3
  dizziness: 0.08
  elevated-blood-pressure: 0.2
  epithelioid-tumor-cells: 0.15
  facial-angiofibromas: 0.13
  fat-containing-renal-mass: 0.88
  fat-muscle-vessel-histology: 0.92
  fatty-mass: 0.78
  flank-mass: 0.15
  flank-pain: 0.38
  gross-hematuria: 0.1
  hematuria: 0.17
  heterogeneous-mass: 0.45
  high-creatinine: 0.1
  hypervascular-mass: 0.38
  hypotension: 0.08
  incidental-presentation: 0.58
  ivc-thrombus: 0.02
  lung-cysts: 0.08
  mature-adipocytes: 0.78
  melanocytic-markers: 0.9
  multiple-renal-cysts: 0.07
  nausea: 0.11
  pallor: 0.1
  perinephric-hematoma: 0.16
  renal-mass: 0.95
  retroperitoneal-hematoma: 0.14
  shock: 0.05
  sma-positive: 0.85
  spindle-cells: 0.55
  sudden-abdominal-pain: 0.13
  tachycardia: 0.12
  tsc-mutation: 0.17
  vomiting: 0.09
