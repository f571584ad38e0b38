# yaml-language-server: $schema=../../schema/disease.json
name: Acute colonic pseudo-obstruction
synonyms:
  - Ogilvie syndrome
  - colonic pseudo-obstruction
  - colonic ileus
  - Ogilvie's
mondo: MONDO:0002801
icd10cm: [K59.81]
expected: 0.00006
ages: {"<15": 0.02, 15-44: 0.25, 45-64: 0.8, 65+: 4}
usual_ages: {from: 40, to: 89}
sexes: {male: 1.5, female: 1}
urgency: urgent
course: acute
causes:
  intestinal-perforation: 0.05
risks:
  anticholinergic-use: 4
  antipsychotic-use: 3
  immobility: 7
  known-parkinson-disease: 5
  known-spinal-cord-injury: 6
  nursing-home: 5
  opioid-use: 5
  orthopedic-surgery: 14
  recent-cesarean: 15
  recent-hospitalization: 7
  recent-sepsis: 5
  recent-surgery: 9
  recent-trauma: 2
findings:
  abdominal-distension: 0.95
  abdominal-pain: 0.68
  abdominal-tenderness: 0.45
  anorexia: 0.42
  bloating: 0.55
  bowel-air-fluid-levels: 0.32
  confusion: 0.12
  constipation: 0.55
  course-days: 0.68
  course-hours: 0.25
  course-months: 0.01
  course-weeks: 0.06
  crampy-abdominal-pain: 0.28
  decreased-bowel-sounds: 0.48
  dehydration: 0.2
  diarrhea: 0.22
  diffuse-abdominal-pain: 0.48
  diffuse-abdominal-tenderness: 0.28
  dilated-colon: 0.95
  dilated-small-bowel: 0.25
  dyspnea: 0.17
  elevated-hemidiaphragm: 0.17
  empty-rectum: 0.35
  fecal-loading: 0.2
  fever: 0.1
  high-bun: 0.25
  high-creatinine: 0.22
  high-crp: 0.35
  high-lactate: 0.12
  high-pitched-bowel-sounds: 0.2
  hypocalcemia: 0.17
  hypokalemia: 0.42
  hypomagnesemia: 0.22
  hyponatremia: 0.22
  hypophosphatemia: 0.14
  leukocytosis: 0.28
  nausea: 0.55
  obstipation: 0.45
  peritoneal-signs: 0.05
  pneumoperitoneum: 0.03
  tachycardia: 0.28
  tympanitic-abdomen: 0.82
  vomiting: 0.38
