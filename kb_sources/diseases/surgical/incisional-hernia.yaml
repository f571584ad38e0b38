# yaml-language-server: $schema=../../schema/disease.json
name: Incisional hernia
synonyms: [postoperative hernia, port-site hernia]
icd10cm: [K43, K43.6, K43.9]
expected: 0.0007
ages: {"<15": 0.04, 15-44: 0.55, 45-64: 1.7, 65+: 1.8}
usual_ages: {from: 35, to: 82}
sexes: {male: 0.8, female: 1}
urgency: routine
course: chronic
broader: abdominal-wall-hernia
causes:
  small-bowel-obstruction: 0.12
risks:
  corticosteroid-use: 1.7
  known-aortic-aneurysm: 3
  known-copd: 1.7
  known-diabetes: 1.5
  known-hernia: 10
  lifting-injury: 2.5
  obesity: 2
  previous-cesarean: 1.8
  prior-bowel-resection: 6
  prior-cholecystectomy: 1.5
  smoking: 1.5
findings:
  abdominal-distension: 0.22
  abdominal-hernia: 0.95
  abdominal-pain: 0.58
  abdominal-tenderness: 0.35
  abdominal-wall-mass: 0.62
  back-pain: 0.09
  bloating: 0.22
  bowel-air-fluid-levels: 0.1
  bowel-transition-point: 0.1
  burning-pain: 0.08
  chronic-cough: 0.1
  colicky-pain: 0.12
  constipation: 0.22
  course-days: 0.12
  course-hours: 0.13
  course-months: 0.58
  course-weeks: 0.17
  dilated-small-bowel: 0.12
  exertional-symptoms: 0.45
  fever: 0.04
  gradual-onset: 0.58
  incisional-bulge: 0.93
  irreducible-bulge: 0.25
  ischemic-bowel: 0.03
  leukocytosis: 0.11
  local-tenderness: 0.28
  lower-abdominal-pain: 0.18
  lump-varies-in-size: 0.45
  nausea: 0.2
  obstipation: 0.07
  painful-mass: 0.3
  painless-mass: 0.35
  periumbilical-pain: 0.24
  prior-abdominal-surgery: 0.92
  progressive-course: 0.29
  recurrent-abdominal-pain: 0.28
  reducible-bulge: 0.68
  relief-with-rest: 0.32
  skin-erythema: 0.07
  skin-ulcer: 0.03
  slow-growing-mass: 0.48
  tachycardia: 0.08
  visible-peristalsis: 0.06
  vomiting: 0.14
  worse-standing: 0.45
  worse-with-use: 0.3
