# yaml-language-server: $schema=../../schema/disease.json
name: Spigelian hernia
synonyms:
  - lateral ventral hernia
  - semilunar line hernia
  - hernia of the Spigelian fascia
icd10cm: [K43.9, K43.6]
expected: 0.000015
ages: {"<15": 0.03, 15-44: 0.3, 45-64: 1.4, 65+: 2.6}
usual_ages: {from: 40, to: 84}
sexes: {male: 0.7, female: 1}
urgency: urgent
course: relapsing
broader: abdominal-wall-hernia
causes:
  small-bowel-obstruction: 0.18
risks:
  known-copd: 2
  known-hernia: 3
  lifting-injury: 2.5
  multiparity: 1.7
  obesity: 1.7
  prior-abdominal-surgery: 1.8
findings:
  abdominal-distension: 0.18
  abdominal-hernia: 0.9
  abdominal-pain: 0.82
  abdominal-tenderness: 0.55
  abdominal-wall-mass: 0.62
  anorexia: 0.1
  bloating: 0.17
  bowel-air-fluid-levels: 0.15
  bowel-transition-point: 0.14
  carnett-sign: 0.38
  constipation: 0.14
  course-days: 0.2
  course-hours: 0.22
  course-months: 0.4
  course-weeks: 0.18
  crampy-abdominal-pain: 0.14
  dehydration: 0.08
  dilated-small-bowel: 0.17
  episodic-course: 0.45
  exertional-symptoms: 0.42
  high-crp: 0.14
  high-pitched-bowel-sounds: 0.06
  irreducible-bulge: 0.25
  ischemic-bowel: 0.05
  leukocytosis: 0.11
  llq-pain: 0.42
  local-tenderness: 0.58
  lower-abdominal-pain: 0.72
  lower-abdominal-tenderness: 0.55
  lump-varies-in-size: 0.35
  nausea: 0.19
  obstipation: 0.12
  painful-mass: 0.42
  painless-mass: 0.17
  recurrent-abdominal-pain: 0.42
  reducible-bulge: 0.48
  relief-with-rest: 0.32
  rlq-pain: 0.36
  semilunar-line-defect: 0.93
  tachycardia: 0.09
  tympanitic-abdomen: 0.1
  vomiting: 0.18
  worse-standing: 0.42
  worse-with-use: 0.35
