# yaml-language-server: $schema=../../schema/disease.json
name: Small bowel volvulus
synonyms: [primary small bowel volvulus, ileal volvulus, jejunal volvulus, segmental intestinal volvulus]
icd10cm: [K56.2]
expected: 0.000003
ages: {"<15": 1.2, 15-44: 0.8, 45-64: 1, 65+: 1.5}
usual_ages: {from: 0.1, to: 84}
sexes: {male: 1.5, female: 1}
urgency: emergency
course: acute
broader: small-bowel-obstruction
risks:
  pregnancy: 2
  prior-abdominal-surgery: 3
findings:
  abdominal-distension: 0.68
  abdominal-guarding: 0.38
  abdominal-pain: 0.93
  abdominal-tenderness: 0.75
  ascites: 0.35
  bilious-vomiting: 0.35
  bowel-air-fluid-levels: 0.52
  closed-loop-obstruction: 0.32
  colicky-pain: 0.35
  course-days: 0.33
  course-hours: 0.62
  course-months: 0.02
  course-weeks: 0.03
  decreased-bowel-sounds: 0.28
  dehydration: 0.25
  dilated-small-bowel: 0.8
  high-crp: 0.35
  high-lactate: 0.38
  hypotension: 0.18
  ischemic-bowel: 0.48
  leukocytosis: 0.62
  mesenteric-mass: 0.12
  nausea: 0.58
  obstipation: 0.48
  periumbilical-pain: 0.28
  rebound-tenderness: 0.25
  severe-abdominal-pain: 0.62
  sudden-abdominal-pain: 0.52
  tachycardia: 0.55
  vomiting: 0.8
  whirl-sign: 0.8
