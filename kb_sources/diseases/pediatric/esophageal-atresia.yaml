# yaml-language-server: $schema=../../schema/disease.json
name: Esophageal atresia
synonyms: [oesophageal atresia, congenital tracheoesophageal fistula, esophageal atresia with tracheoesophageal fistula]
mondo: MONDO:0001044
icd10cm: [Q39.0, Q39.1, Q39.2]
expected: 0.000005
ages: {"<15": 1, 15-44: 0.002, 45-64: 0.001, 65+: 0.001}
usual_ages: {from: 0, to: 0.008}
urgency: emergency
course: acute
risks:
  premature-birth: 4
findings:
  abdominal-distension: 0.3
  airway-esophagus-opening: 0.4
  aspiration-risk: 0.3
  atelectasis: 0.15
  chest-retractions: 0.3
  choking-with-feeds: 0.75
  coarse-crackles: 0.3
  congenital-anomalies: 0.45
  cough: 0.48
  cough-with-swallowing: 0.4
  course-days: 0.08
  course-hours: 0.88
  course-months: 0.02
  course-weeks: 0.02
  cyanosis: 0.52
  dilated-esophagus: 0.35
  distended-stomach: 0.27
  drooling: 0.72
  echo-ductal-flow: 0.2
  echo-ventricular-shunt: 0.15
  feeding-tube-coils: 0.9
  frothing-newborn: 0.85
  heart-murmur: 0.25
  hypoxemia: 0.38
  imperforate-anus: 0.11
  infant-apnea: 0.15
  low-birth-weight: 0.38
  newborn: 0.94
  onset-at-birth: 0.85
  polyhydramnios: 0.5
  poor-feeding: 0.48
  pulmonary-infiltrate: 0.3
  regurgitation: 0.48
  renal-malformation: 0.14
  respiratory-distress: 0.58
  rhonchi: 0.22
  scaphoid-abdomen: 0.08
  tachypnea: 0.48
  thumb-anomaly: 0.07
  vertebral-malformation: 0.18
  vomiting: 0.3
