# yaml-language-server: $schema=../../schema/disease.json
name: Renal trauma
synonyms: [kidney laceration, renal contusion, bruised kidney, renal laceration]
icd10cm: [S37.0]
expected: 0.00003
ages: {"<15": 0.8, 15-44: 1.7, 45-64: 0.6, 65+: 0.5}
usual_ages: {from: 8, to: 72}
sexes: {male: 3, female: 1}
urgency: emergency
course: acute
risks:
  assault: 5
  fall-from-height: 8
  road-accident: 12
  sports-injury: 6
findings:
  abdominal-guarding: 0.18
  abdominal-pain: 0.5
  abdominal-tenderness: 0.42
  abdominal-trauma: 0.5
  abrasions: 0.2
  anemia: 0.25
  back-pain: 0.4
  back-trauma: 0.45
  contrast-extravasation: 0.14
  course-days: 0.1
  course-hours: 0.9
  cva-tenderness: 0.72
  direct-blow: 0.35
  dizziness: 0.1
  fall: 0.3
  flank-mass: 0.05
  flank-or-umbilical-ecchymosis: 0.22
  flank-pain: 0.88
  gross-hematuria: 0.58
  hematuria: 0.88
  high-creatinine: 0.14
  hypotension: 0.12
  leukocytosis: 0.4
  local-bruising: 0.38
  microscopic-hematuria: 0.35
  nausea: 0.25
  pallor: 0.14
  perinephric-hematoma: 0.78
  recent-trauma: 0.95
  retroperitoneal-hematoma: 0.35
  rib-fracture-seen: 0.25
  rib-pain: 0.25
  severe-pain: 0.3
  tachycardia: 0.38
  vomiting: 0.14
  worse-with-use: 0.3
