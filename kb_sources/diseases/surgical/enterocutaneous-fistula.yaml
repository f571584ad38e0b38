# yaml-language-server: $schema=../../schema/disease.json
name: Enterocutaneous fistula
synonyms: [intestinal fistula, colocutaneous fistula, enteroatmospheric fistula]
icd10cm: [K63.2]
expected: 0.000015
ages: {"<15": 0.1, 15-44: 0.8, 45-64: 1.5, 65+: 1.5}
usual_ages: {from: 26, to: 79}
urgency: urgent
course: chronic
risks:
  known-crohn-disease: 30
  prior-abdominal-surgery: 4
  prior-bowel-resection: 30
  recent-surgery: 10
findings:
  abdominal-pain: 0.55
  abdominal-tenderness: 0.45
  anemia: 0.45
  anorexia: 0.23
  bowel-contrast-leak: 0.45
  course-days: 0.33
  course-hours: 0.07
  course-months: 0.3
  course-weeks: 0.3
  dehydration: 0.35
  draining-sinus: 0.7
  enteric-drain-output: 0.85
  enteric-fistula: 0.92
  fatigue: 0.36
  fever: 0.35
  high-creatinine: 0.2
  high-crp: 0.55
  hypoalbuminemia: 0.55
  hypokalemia: 0.22
  hypomagnesemia: 0.2
  hyponatremia: 0.22
  inflamed-incision: 0.35
  intra-abdominal-collection: 0.35
  leukocytosis: 0.45
  low-bicarbonate: 0.15
  low-prealbumin: 0.3
  skin-erythema: 0.55
  skin-maceration: 0.22
  tachycardia: 0.3
  weight-loss: 0.45
  wound-dehiscence: 0.35
  wound-pus: 0.35
