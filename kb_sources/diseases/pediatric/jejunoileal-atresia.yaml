# yaml-language-server: $schema=../../schema/disease.json
name: Jejunoileal atresia
synonyms: [jejunal atresia, ileal atresia, apple peel atresia]
mondo: MONDO:0009476
icd10cm: [Q41.1, Q41.2]
expected: 0.0000015
ages: {"<15": 6, 15-44: 0.005, 45-64: 0.001, 65+: 0.001}
usual_ages: {from: 0, to: 0.08}
urgency: emergency
course: acute
broader: small-bowel-obstruction
findings:
  abdominal-distension: 0.78
  bilious-vomiting: 0.85
  born-by-cesarean: 0.35
  bowel-air-fluid-levels: 0.55
  bowel-perforation-seen: 0.1
  bowel-transition-point: 0.35
  congenital-anomalies: 0.13
  course-days: 0.39
  course-hours: 0.58
  course-weeks: 0.03
  dehydration: 0.25
  delayed-meconium: 0.65
  dilated-small-bowel: 0.9
  distended-stomach: 0.3
  empty-rectum: 0.2
  feeding-intolerance: 0.55
  jaundice: 0.25
  lethargy: 0.13
  low-birth-weight: 0.4
  malpositioned-duodenum: 0.12
  newborn: 0.95
  onset-at-birth: 0.48
  polyhydramnios: 0.35
  poor-feeding: 0.28
  premature-birth: 0.45
  prenatal-detection: 0.42
  unused-colon: 0.52
  visible-peristalsis: 0.13
  failure-to-thrive: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  fetal-growth-restriction: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
