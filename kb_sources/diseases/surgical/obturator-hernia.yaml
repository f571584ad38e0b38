# yaml-language-server: $schema=../../schema/disease.json
name: Obturator hernia
synonyms:
  - obturator canal hernia
  - obturator foramen hernia
  - little old lady's hernia
icd10cm: [K45]
expected: 0.000005
ages: {"<15": 0.001, 15-44: 0.02, 45-64: 0.25, 65+: 5}
usual_ages: {from: 66, to: 94}
sexes: {male: 0.08, female: 1}
urgency: emergency
course: acute
causes:
  small-bowel-obstruction: 0.88
risks:
  frailty: 6
  known-copd: 2
  multiparity: 3
  nursing-home: 2.5
findings:
  abdominal-distension: 0.74
  abdominal-hernia: 0.55
  abdominal-pain: 0.94
  abdominal-tenderness: 0.68
  anorexia: 0.42
  bilious-vomiting: 0.32
  bloating: 0.44
  bowel-air-fluid-levels: 0.63
  bowel-perforation-seen: 0.1
  bowel-transition-point: 0.82
  colicky-pain: 0.42
  constipation: 0.58
  course-days: 0.48
  course-hours: 0.42
  course-months: 0.04
  course-weeks: 0.06
  crampy-abdominal-pain: 0.58
  decreased-bowel-sounds: 0.25
  dehydration: 0.48
  dilated-small-bowel: 0.9
  episodic-course: 0.3
  fatigue: 0.24
  feculent-vomiting: 0.08
  fever: 0.12
  gait-disturbance: 0.17
  groin-pain: 0.35
  high-bun: 0.45
  high-creatinine: 0.3
  high-crp: 0.55
  high-lactate: 0.25
  high-pitched-bowel-sounds: 0.26
  hip-groin-pain: 0.38
  hyponatremia: 0.28
  hypotension: 0.1
  ischemic-bowel: 0.35
  knee-pain: 0.15
  leg-numbness: 0.12
  leg-pain: 0.42
  leukocytosis: 0.47
  limited-hip-rotation: 0.25
  lower-abdominal-pain: 0.48
  nausea: 0.79
  neutrophilia: 0.45
  obstipation: 0.52
  obturator-canal-bowel: 0.93
  peritoneal-signs: 0.17
  psoas-sign: 0.18
  tachycardia: 0.37
  thin-habitus: 0.78
  tympanitic-abdomen: 0.42
  underweight: 0.65
  vomiting: 0.82
  weight-loss: 0.3
