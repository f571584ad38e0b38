# yaml-language-server: $schema=../../schema/disease.json
name: Congenital diaphragmatic hernia
synonyms: [Bochdalek hernia, Morgagni hernia, congenital diaphragmatic defect]
mondo: MONDO:0005711
icd10cm: [Q79.0]
prior: 0.000006
ages: {"<15": 1, 15-44: 0.01, 45-64: 0.008, 65+: 0.01}
urgency: emergency
course: acute
risks:
  polyhydramnios: 30
findings:
  viscera-in-chest: 0.95
  respiratory-distress: 0.82
  newborn: 0.78
  tachypnea: 0.78
  course-hours: 0.75
  unilateral-decreased-breath-sounds: 0.75
  onset-at-birth: 0.72
  hypoxemia: 0.72
  tracheal-deviation: 0.62
  cyanosis: 0.58
  chest-retractions: 0.55
  scaphoid-abdomen: 0.55
  respiratory-failure: 0.55
  hypercapnia: 0.52
  pulmonary-hypertension: 0.52
  displaced-apex: 0.48
  tachycardia: 0.48
  acidemia: 0.45
  bowel-sounds-in-chest: 0.42
  grunting: 0.35
  right-to-left-shunt: 0.35
  birth-asphyxia: 0.35
  barrel-chest: 0.27
  congenital-anomalies: 0.22
  elevated-hemidiaphragm: 0.17
  vomiting: 0.14
  course-days: 0.12
  abdominal-pain: 0.09
  course-months: 0.08
  course-weeks: 0.05
