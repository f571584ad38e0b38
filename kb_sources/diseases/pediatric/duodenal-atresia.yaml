# yaml-language-server: $schema=../../schema/disease.json
name: Duodenal atresia
synonyms: [congenital duodenal obstruction, duodenal web, congenital duodenal stenosis]
mondo: MONDO:0009126
icd10cm: [Q41.0]
prior: 0.000004
ages: {"<15": 1, 15-44: 0.002, 45-64: 0.001, 65+: 0.001}
urgency: emergency
course: acute
risks:
  known-down-syndrome: 100
  premature-birth: 5
findings:
  vomiting: 0.93
  newborn: 0.92
  double-bubble-sign: 0.92
  bilious-vomiting: 0.78
  distended-stomach: 0.75
  course-hours: 0.72
  onset-at-birth: 0.68
  feeding-intolerance: 0.68
  poor-feeding: 0.55
  polyhydramnios: 0.52
  low-birth-weight: 0.4
  abdominal-distension: 0.38
  dehydration: 0.38
  hypochloremia: 0.32
  congenital-anomalies: 0.32
  delayed-meconium: 0.3
  jaundice: 0.3
  trisomy-21: 0.28
  high-bicarbonate: 0.27
  weight-loss: 0.25
  course-days: 0.22
  scaphoid-abdomen: 0.22
  hypokalemia: 0.22
  heart-murmur: 0.2
  visible-peristalsis: 0.14
  course-weeks: 0.03
  course-months: 0.03
