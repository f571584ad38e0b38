# yaml-language-server: $schema=../../schema/disease.json
name: Cecal volvulus
synonyms:
  - caecal volvulus
  - cecal bascule
  - ileocecal volvulus
  - volvulus of the cecum
icd10cm: [K56.2]
expected: 0.00003
ages: {"<15": 0.08, 15-44: 0.7, 45-64: 1.4, 65+: 1.8}
usual_ages: {from: 27, to: 83}
sexes: {male: 0.45, female: 1}
urgency: emergency
course: acute
broader: large-bowel-obstruction
causes:
  intestinal-perforation: 0.12
risks:
  immobility: 2
  laxative-use: 2
  pregnancy: 2.5
  prior-abdominal-surgery: 2.5
  recent-surgery: 2.5
  running-sport: 2
findings:
  abdominal-distension: 0.82
  abdominal-guarding: 0.28
  abdominal-mass: 0.17
  abdominal-pain: 0.94
  abdominal-tenderness: 0.68
  anorexia: 0.42
  bilious-vomiting: 0.22
  bloating: 0.45
  bowel-adhesion-band: 0.15
  bowel-air-fluid-levels: 0.63
  bowel-perforation-seen: 0.05
  bowel-transition-point: 0.48
  closed-loop-obstruction: 0.45
  coffee-bean-sign: 0.3
  colicky-pain: 0.48
  colonic-cutoff: 0.42
  constipation: 0.58
  course-days: 0.31
  course-hours: 0.66
  course-months: 0.01
  course-weeks: 0.02
  crampy-abdominal-pain: 0.58
  decreased-bowel-sounds: 0.32
  dehydration: 0.32
  diffuse-abdominal-pain: 0.45
  dilated-colon: 0.8
  dilated-small-bowel: 0.55
  displaced-dilated-cecum: 0.9
  empty-rectum: 0.28
  fever: 0.14
  high-creatinine: 0.2
  high-crp: 0.42
  high-lactate: 0.28
  high-pitched-bowel-sounds: 0.26
  hypokalemia: 0.17
  hypotension: 0.1
  ischemic-bowel: 0.25
  leukocytosis: 0.47
  luq-pain: 0.1
  nausea: 0.79
  neutrophilia: 0.42
  obstipation: 0.52
  pelvic-free-fluid: 0.3
  periumbilical-pain: 0.22
  pneumatosis-intestinalis: 0.07
  pneumoperitoneum: 0.06
  rebound-tenderness: 0.22
  recurrent-abdominal-pain: 0.25
  rlq-pain: 0.4
  rlq-tenderness: 0.38
  severe-abdominal-pain: 0.6
  sudden-abdominal-pain: 0.58
  tachycardia: 0.37
  tympanitic-abdomen: 0.62
  vomiting: 0.74
  whirl-sign: 0.7
