# yaml-language-server: $schema=../../schema/disease.json
name: Internal hernia
synonyms:
  - paraduodenal hernia
  - Petersen hernia
  - transmesenteric hernia
  - foramen of Winslow hernia
  - internal abdominal hernia
icd10cm: [K45]
expected: 0.00004
ages: {"<15": 0.3, 15-44: 1.2, 45-64: 1.3, 65+: 1}
usual_ages: {from: 22, to: 81}
sexes: {male: 0.8, female: 1}
urgency: emergency
course: acute
causes:
  acute-mesenteric-ischemia: 0.12
  small-bowel-obstruction: 0.8
risks:
  pregnancy: 2
  prior-abdominal-surgery: 3.5
  prior-bowel-resection: 6
  prior-gastric-surgery: 45
  prior-transplant: 3
findings:
  abdominal-distension: 0.64
  abdominal-guarding: 0.3
  abdominal-mass: 0.09
  abdominal-pain: 0.95
  abdominal-pain-radiating-to-back: 0.2
  abdominal-tenderness: 0.6
  acute-distress: 0.35
  anorexia: 0.37
  back-pain: 0.22
  bilious-vomiting: 0.32
  bloating: 0.35
  bowel-adhesion-band: 0.15
  bowel-air-fluid-levels: 0.55
  bowel-transition-point: 0.68
  bowel-wall-thickening: 0.32
  closed-loop-obstruction: 0.8
  colicky-pain: 0.55
  constipation: 0.51
  course-days: 0.22
  course-hours: 0.66
  course-months: 0.08
  course-weeks: 0.04
  crampy-abdominal-pain: 0.51
  decreased-bowel-sounds: 0.25
  dehydration: 0.28
  dilated-small-bowel: 0.75
  epigastric-pain: 0.42
  episodic-course: 0.35
  fever: 0.1
  high-crp: 0.35
  high-lactate: 0.3
  high-pitched-bowel-sounds: 0.23
  hypotension: 0.1
  ischemic-bowel: 0.35
  leukocytosis: 0.41
  luq-pain: 0.22
  misty-mesentery: 0.28
  nausea: 0.69
  neutrophilia: 0.4
  obstipation: 0.46
  pain-out-of-proportion: 0.25
  pelvic-free-fluid: 0.38
  periumbilical-pain: 0.35
  pneumatosis-intestinalis: 0.05
  postprandial-pain: 0.35
  rebound-tenderness: 0.22
  recurrent-abdominal-pain: 0.4
  severe-abdominal-pain: 0.65
  sudden-abdominal-pain: 0.58
  tachycardia: 0.32
  tympanitic-abdomen: 0.37
  vomiting: 0.64
  weight-loss: 0.2
  whirl-sign: 0.62
