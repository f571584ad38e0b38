# yaml-language-server: $schema=../../schema/disease.json
name: Simple renal cyst
synonyms: [acquired kidney cyst, benign renal cyst, solitary cyst of the kidney]
icd10cm: [N28.1]
expected: 0.00004
ages: {"<15": 0.05, 15-44: 0.3, 45-64: 1.4, 65+: 2.5}
usual_ages: {from: 38, to: 84}
sexes: {male: 1.6, female: 1}
urgency: routine
course: chronic
findings:
  abdominal-cystic-mass: 0.1
  abdominal-distension: 0.04
  abdominal-pain: 0.15
  back-pain: 0.15
  circumscribed-mass: 0.55
  course-days: 0.1
  course-hours: 0.05
  course-months: 0.7
  course-weeks: 0.15
  cva-tenderness: 0.05
  cystic-mass: 0.6
  early-satiety: 0.04
  elevated-blood-pressure: 0.15
  flank-mass: 0.08
  flank-pain: 0.28
  gross-hematuria: 0.04
  hydronephrosis: 0.08
  incidental-presentation: 0.7
  microscopic-hematuria: 0.08
  multiple-renal-cysts: 0.2
  simple-kidney-cyst: 0.95
