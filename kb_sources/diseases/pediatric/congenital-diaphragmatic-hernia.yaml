# yaml-language-server: $schema=../../schema/disease.json
name: Congenital diaphragmatic hernia
synonyms: [Bochdalek hernia, Morgagni hernia, congenital diaphragmatic defect]
mondo: MONDO:0005711
icd10cm: [Q79.0]
expected: 0.000006
ages: {"<15": 1, 15-44: 0.01, 45-64: 0.008, 65+: 0.01}
usual_ages: {from: 0, to: 0.7}
urgency: emergency
course: acute
risks:
  polyhydramnios: 30
findings:
  abdominal-pain: 0.09
  acidemia: 0.45
  atelectasis: 0.3
  barrel-chest: 0.27
  birth-asphyxia: 0.35
  bowel-sounds-in-chest: 0.42
  chest-retractions: 0.55
  congenital-anomalies: 0.22
  cough: 0.08
  course-days: 0.12
  course-hours: 0.75
  course-months: 0.08
  course-weeks: 0.05
  cyanosis: 0.58
  displaced-apex: 0.48
  echo-ductal-flow: 0.4
  elevated-hemidiaphragm: 0.17
  grunting: 0.35
  heart-murmur: 0.12
  high-lactate: 0.25
  hypercapnia: 0.52
  hypotension: 0.28
  hypoxemia: 0.72
  incidental-presentation: 0.06
  newborn: 0.78
  onset-at-birth: 0.72
  pneumothorax-on-imaging: 0.08
  poor-feeding: 0.18
  prenatal-detection: 0.55
  pulmonary-hypertension: 0.52
  recurrent-respiratory-infections: 0.06
  refractory-hypoxemia: 0.35
  respiratory-distress: 0.82
  respiratory-failure: 0.55
  right-to-left-shunt: 0.35
  scaphoid-abdomen: 0.55
  tachycardia: 0.48
  tachypnea: 0.78
  tracheal-deviation: 0.62
  unilateral-decreased-breath-sounds: 0.75
  viscera-in-chest: 0.95
  vomiting: 0.14
