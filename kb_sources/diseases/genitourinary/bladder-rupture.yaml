# yaml-language-server: $schema=../../schema/disease.json
name: Bladder rupture
synonyms: [urinary bladder rupture, spontaneous bladder rupture, bladder perforation, intraperitoneal bladder rupture]
icd10cm: [S37.2]
expected: 0.000003
ages: {"<15": 0.2, 15-44: 1.2, 45-64: 1.1, 65+: 1.2}
usual_ages: {from: 17, to: 84}
sexes: {male: 1.5, female: 1}
urgency: emergency
course: acute
causes:
  peritonitis: 0.35
risks:
  abdominal-trauma: 15
  alcohol-binge: 8
  pelvic-radiation: 12
  pelvic-trauma: 25
  postpartum: 4
  urinary-catheter: 5
findings:
  abdominal-distension: 0.55
  abdominal-guarding: 0.42
  abdominal-pain: 0.9
  abdominal-tenderness: 0.78
  anuria: 0.2
  ascites: 0.7
  bladder-wall-defect: 0.92
  course-days: 0.35
  course-hours: 0.6
  course-months: 0.01
  course-weeks: 0.04
  dysuria: 0.17
  fever: 0.17
  gross-hematuria: 0.72
  high-bun: 0.48
  high-creatinine: 0.62
  high-crp: 0.42
  hyperkalemia: 0.27
  hyponatremia: 0.25
  leukocytosis: 0.55
  lower-abdominal-pain: 0.58
  oliguria: 0.4
  pelvic-fracture-seen: 0.35
  pelvic-free-fluid: 0.48
  pneumoperitoneum: 0.13
  rebound-tenderness: 0.3
  sudden-abdominal-pain: 0.42
  suprapubic-pain: 0.38
  tachycardia: 0.48
  urinary-retention: 0.35
  vomiting: 0.32
