# yaml-language-server: $schema=../../schema/disease.json
name: Bezoar
synonyms:
  - trichobezoar
  - phytobezoar
  - gastric bezoar
  - Rapunzel syndrome
  - pharmacobezoar
icd10cm: [T18.2]
expected: 0.000015
ages: {"<15": 1.3, 15-44: 1, 45-64: 0.8, 65+: 1.3}
usual_ages: {from: 7, to: 78}
sexes: {male: 0.45, female: 1}
urgency: urgent
course: acute
causes:
  gastric-outlet-obstruction: 0.15
  small-bowel-obstruction: 0.25
risks:
  anticholinergic-use: 2
  known-anxiety: 2
  known-autism: 4
  known-diabetes: 2
  known-eating-disorder: 3
  opioid-use: 1.6
  poor-dentition: 2.5
  prior-gastric-surgery: 25
findings:
  abdominal-distension: 0.35
  abdominal-pain: 0.82
  anemia: 0.35
  anorexia: 0.48
  bilious-vomiting: 0.17
  bloating: 0.38
  bowel-air-fluid-levels: 0.22
  bowel-perforation-seen: 0.03
  bowel-transition-point: 0.2
  colicky-pain: 0.25
  compulsions: 0.12
  constipation: 0.28
  course-days: 0.3
  course-hours: 0.14
  course-months: 0.32
  course-weeks: 0.24
  dehydration: 0.17
  delayed-gastric-emptying: 0.25
  dilated-small-bowel: 0.25
  distended-stomach: 0.45
  early-satiety: 0.52
  epigastric-mass: 0.42
  epigastric-pain: 0.62
  epigastric-tenderness: 0.45
  fatigue: 0.2
  gastric-ulcer: 0.22
  hair-loss: 0.3
  halitosis: 0.2
  hematemesis: 0.05
  hypoalbuminemia: 0.15
  ingested-object: 0.25
  intragastric-concretion: 0.9
  leukocytosis: 0.22
  melena: 0.05
  microcytosis: 0.25
  mobile-mass: 0.22
  nausea: 0.68
  obstipation: 0.14
  pallor: 0.2
  patchy-hair-loss: 0.2
  pica: 0.32
  postprandial-vomiting: 0.38
  recurrent-abdominal-pain: 0.38
  underweight: 0.22
  vomiting: 0.68
  weight-loss: 0.38
