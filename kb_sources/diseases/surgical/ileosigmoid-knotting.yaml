# yaml-language-server: $schema=../../schema/disease.json
name: Ileosigmoid knotting
synonyms: [ileosigmoid knot, compound volvulus, double volvulus]
icd10cm: [K56.2]
expected: 0.0000004
ages: {"<15": 0.25, 15-44: 1.5, 45-64: 1.3, 65+: 0.7}
usual_ages: {from: 13, to: 74}
sexes: {male: 4, female: 1}
urgency: emergency
course: acute
broader: bowel-obstruction
causes:
  peritonitis: 0.55
risks:
  african-ancestry: 4
  pregnancy: 2
findings:
  abdominal-distension: 0.88
  abdominal-guarding: 0.62
  abdominal-pain: 0.95
  ascites: 0.35
  bowel-air-fluid-levels: 0.58
  bowel-knot: 0.93
  course-days: 0.27
  course-hours: 0.72
  course-weeks: 0.01
  crampy-abdominal-pain: 0.4
  decreased-bowel-sounds: 0.48
  dehydration: 0.38
  diffuse-abdominal-pain: 0.55
  diffuse-abdominal-tenderness: 0.72
  dilated-colon: 0.58
  dilated-small-bowel: 0.68
  empty-rectum: 0.42
  fever: 0.2
  high-lactate: 0.3
  hypotension: 0.48
  ischemic-bowel: 0.82
  leukocytosis: 0.7
  obstipation: 0.72
  rebound-tenderness: 0.48
  severe-abdominal-pain: 0.68
  shock: 0.35
  sudden-abdominal-pain: 0.52
  tachycardia: 0.78
  vomiting: 0.82
  whirl-sign: 0.32
