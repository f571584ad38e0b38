# yaml-language-server: $schema=../../schema/disease.json
name: Renal oncocytoma
synonyms: [kidney oncocytoma, oncocytoma of the kidney, oncocytic renal adenoma]
mondo: MONDO:0003825
icd10cm: [D30.0]
expected: 0.000012
ages: {"<15": 0.002, 15-44: 0.15, 45-64: 1.3, 65+: 3.3}
usual_ages: {from: 44, to: 83}
sexes: {male: 1.8, female: 1}
urgency: routine
course: chronic
findings:
  abdominal-pain: 0.11
  back-pain: 0.1
  bland-cytology: 0.75
  calcified-mass: 0.07
  circumscribed-mass: 0.85
  course-days: 0.05
  course-hours: 0.02
  course-months: 0.52
  course-weeks: 0.12
  cytokeratin-positive: 0.75
  dog1-kit-positive: 0.85
  elevated-blood-pressure: 0.32
  ema-positive: 0.55
  flank-mass: 0.05
  flank-pain: 0.16
  granular-tumor-cells: 0.8
  gross-hematuria: 0.06
  hematuria: 0.12
  heterogeneous-mass: 0.32
  high-creatinine: 0.12
  hypervascular-mass: 0.68
  incidental-presentation: 0.78
  microscopic-hematuria: 0.09
  multiple-renal-cysts: 0.06
  oncocytic-cells: 0.94
  organoid-nests: 0.4
  pax8-positive: 0.8
  renal-mass: 0.95
  s100-positive: 0.4
