# yaml-language-server: $schema=../../schema/disease.json
name: Sigmoid volvulus
synonyms:
  - volvulus of the sigmoid colon
  - twisted sigmoid colon
  - colonic volvulus
icd10cm: [K56.2]
expected: 0.00013
ages: {"<15": 0.04, 15-44: 0.25, 45-64: 0.7, 65+: 4}
usual_ages: {from: 36, to: 90}
sexes: {male: 2.1, female: 1}
urgency: emergency
course: acute
broader: large-bowel-obstruction
causes:
  intestinal-perforation: 0.07
risks:
  african-ancestry: 1.8
  anticholinergic-use: 2
  antipsychotic-use: 5
  immobility: 5
  known-bipolar-or-psychosis: 4
  known-cerebral-palsy: 6
  known-dementia: 5
  known-parkinson-disease: 8
  known-spinal-cord-injury: 4
  laxative-use: 5
  nursing-home: 9
  pregnancy: 1.5
findings:
  abdominal-distension: 0.95
  abdominal-pain: 0.86
  abdominal-tenderness: 0.62
  anorexia: 0.38
  bloating: 0.52
  bowel-air-fluid-levels: 0.57
  bowel-perforation-seen: 0.05
  bowel-transition-point: 0.5
  closed-loop-obstruction: 0.42
  coffee-bean-sign: 0.8
  colicky-pain: 0.45
  colonic-cutoff: 0.65
  confusion: 0.08
  constipation: 0.85
  course-days: 0.5
  course-hours: 0.45
  course-months: 0.01
  course-weeks: 0.04
  crampy-abdominal-pain: 0.52
  decreased-bowel-sounds: 0.38
  dehydration: 0.28
  diffuse-abdominal-pain: 0.48
  dilated-colon: 0.95
  dilated-small-bowel: 0.22
  dyspnea: 0.14
  elevated-hemidiaphragm: 0.22
  empty-rectum: 0.62
  fever: 0.11
  hematochezia: 0.06
  high-bun: 0.28
  high-creatinine: 0.22
  high-crp: 0.35
  high-lactate: 0.2
  high-pitched-bowel-sounds: 0.32
  hypokalemia: 0.28
  hyponatremia: 0.17
  hypotension: 0.1
  ischemic-bowel: 0.2
  leukocytosis: 0.43
  llq-pain: 0.22
  lower-abdominal-pain: 0.48
  nausea: 0.55
  neutrophilia: 0.4
  obstipation: 0.8
  pelvic-free-fluid: 0.15
  peritoneal-signs: 0.15
  pneumoperitoneum: 0.05
  recurrent-abdominal-pain: 0.25
  severe-abdominal-pain: 0.38
  sudden-abdominal-pain: 0.35
  tachycardia: 0.33
  tachypnea: 0.17
  tympanitic-abdomen: 0.82
  visible-peristalsis: 0.12
  vomiting: 0.4
  whirl-sign: 0.72
