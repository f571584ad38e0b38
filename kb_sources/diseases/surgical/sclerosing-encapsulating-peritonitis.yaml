# yaml-language-server: $schema=../../schema/disease.json
name: Sclerosing encapsulating peritonitis
synonyms: [abdominal cocoon, encapsulating peritoneal sclerosis, abdominal cocoon syndrome]
mondo: MONDO:1010131
icd10cm: [K65.8]
expected: 0.0000008
ages: {"<15": 0.4, 15-44: 1.4, 45-64: 1.3, 65+: 0.6}
usual_ages: {from: 16, to: 71}
sexes: {male: 1.5, female: 1}
urgency: urgent
course: chronic
causes:
  small-bowel-obstruction: 0.5
risks:
  on-dialysis: 30
  prior-tuberculosis: 5
findings:
  abdominal-distension: 0.75
  abdominal-mass: 0.45
  abdominal-pain: 0.92
  abdominal-tenderness: 0.45
  anemia: 0.25
  anorexia: 0.35
  ascites: 0.45
  bilious-vomiting: 0.25
  bloating: 0.45
  bowel-adhesion-band: 0.4
  bowel-air-fluid-levels: 0.6
  bowel-cocoon: 0.92
  bowel-transition-point: 0.25
  bowel-wall-thickening: 0.3
  chronic-inflammatory-infiltrate: 0.35
  colicky-pain: 0.45
  constipation: 0.45
  course-days: 0.25
  course-hours: 0.15
  course-months: 0.45
  course-weeks: 0.15
  dilated-small-bowel: 0.75
  early-satiety: 0.2
  fatigue: 0.36
  high-crp: 0.2
  hypoalbuminemia: 0.2
  leukocytosis: 0.25
  nausea: 0.6
  obstipation: 0.35
  peritoneal-nodules: 0.35
  recurrent-abdominal-pain: 0.6
  vomiting: 0.75
  weight-loss: 0.45
