# yaml-language-server: $schema=../../schema/disease.json
name: Esophageal atresia
synonyms: [oesophageal atresia, congenital tracheoesophageal fistula, esophageal atresia with tracheoesophageal fistula]
mondo: MONDO:0001044
icd10cm: [Q39.0, Q39.1, Q39.2]
prior: 0.000005
ages: {"<15": 1, 15-44: 0.002, 45-64: 0.001, 65+: 0.001}
urgency: emergency
course: acute
risks:
  premature-birth: 4
findings:
  newborn: 0.94
  feeding-tube-coils: 0.9
  course-hours: 0.88
  onset-at-birth: 0.85
  frothing-newborn: 0.85
  choking-with-feeds: 0.75
  drooling: 0.72
  respiratory-distress: 0.58
  cyanosis: 0.52
  polyhydramnios: 0.5
  cough: 0.48
  tachypnea: 0.48
  regurgitation: 0.48
  poor-feeding: 0.48
  congenital-anomalies: 0.45
  hypoxemia: 0.38
  low-birth-weight: 0.38
  abdominal-distension: 0.3
  pulmonary-infiltrate: 0.3
  coarse-crackles: 0.3
  distended-stomach: 0.27
  heart-murmur: 0.25
  renal-malformation: 0.14
  imperforate-anus: 0.11
  course-days: 0.08
  scaphoid-abdomen: 0.08
  thumb-anomaly: 0.07
  course-weeks: 0.02
  course-months: 0.02
