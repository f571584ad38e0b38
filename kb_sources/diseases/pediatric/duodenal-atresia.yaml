# yaml-language-server: $schema=../../schema/disease.json
name: Duodenal atresia
synonyms: [congenital duodenal obstruction, duodenal web, congenital duodenal stenosis]
mondo: MONDO:0009126
icd10cm: [Q41.0]
expected: 0.000004
ages: {"<15": 1, 15-44: 0.002, 45-64: 0.001, 65+: 0.001}
usual_ages: {from: 0, to: 0.02}
urgency: emergency
course: acute
risks:
  known-down-syndrome: 100
  premature-birth: 5
findings:
  abdominal-distension: 0.38
  alkalemia: 0.22
  bilious-vomiting: 0.78
  bowel-air-fluid-levels: 0.3
  congenital-anomalies: 0.32
  course-days: 0.22
  course-hours: 0.72
  course-months: 0.03
  course-weeks: 0.03
  dehydration: 0.38
  delayed-meconium: 0.3
  distended-stomach: 0.75
  double-bubble-sign: 0.92
  echo-ventricular-shunt: 0.12
  failure-to-thrive: 0.08
  feeding-intolerance: 0.68
  fewer-wet-diapers: 0.2
  heart-murmur: 0.2
  high-bicarbonate: 0.27
  hypochloremia: 0.32
  hypokalemia: 0.22
  hyponatremia: 0.2
  jaundice: 0.3
  lethargy: 0.17
  low-birth-weight: 0.4
  malpositioned-duodenum: 0.15
  newborn: 0.92
  onset-at-birth: 0.68
  pancreas-encircling-duodenum: 0.15
  polyhydramnios: 0.52
  poor-feeding: 0.55
  postprandial-vomiting: 0.45
  prenatal-detection: 0.5
  scaphoid-abdomen: 0.22
  sunken-fontanelle: 0.15
  trisomy-21: 0.28
  visible-peristalsis: 0.14
  vomiting: 0.93
  weight-loss: 0.25
  projectile-vomiting: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
