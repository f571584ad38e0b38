# yaml-language-server: $schema=../../schema/disease.json
name: Developmental dysplasia of the hip
synonyms:
  - DDH
  - congenital hip dislocation
  - hip dysplasia
  - congenital dysplasia of the hip
mondo: MONDO:0000158
icd10cm: [Q65.0, Q65.1, Q65.2, Q65.89]
expected: 0.00003
ages: {"<15": 10, 15-44: 0.5, 45-64: 0.1, 65+: 0.03}
usual_ages: {from: 0, to: 1.5}
sexes: {male: 1, female: 5}
urgency: routine
course: chronic
risks:
  family-skeletal-disorder: 20
  fetal-malpresentation: 40
  newborn: 15
  oligohydramnios: 8
findings:
  asymmetric-thigh-folds: 0.52
  clubfoot: 0.04
  course-days: 0.1
  course-hours: 0.08
  course-months: 0.6
  course-weeks: 0.22
  gait-disturbance: 0.28
  hip-groin-pain: 0.1
  hip-instability: 0.58
  hip-pain: 0.14
  hyperlordosis: 0.08
  incidental-presentation: 0.42
  joint-dislocation-seen: 0.4
  joint-hypermobility: 0.12
  joint-space-narrowing: 0.06
  leg-length-difference: 0.5
  limited-hip-abduction: 0.62
  low-back-pain: 0.04
  motor-delay: 0.1
  neck-twisting: 0.05
  onset-at-birth: 0.25
  shallow-acetabulum: 0.92
  toe-walking: 0.08
  trendelenburg-sign: 0.16
  unable-to-bear-weight: 0.22
  waddling-gait: 0.15
