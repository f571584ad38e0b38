# yaml-language-server: $schema=../../schema/disease.json
name: Poland syndrome
synonyms: [Poland anomaly, Poland sequence, Poland's syndrome]
mondo: MONDO:0008262
icd10cm: [Q79.8]
expected: 0.0000005
ages: {"<15": 2.5, 15-44: 1.4, 45-64: 0.3, 65+: 0.12}
usual_ages: {from: 0, to: 55}
sexes: {male: 2, female: 1}
urgency: routine
course: chronic
findings:
  absent-pectoral-muscle: 0.95
  arm-weakness: 0.12
  chest-pain: 0.08
  chest-wall-deformity: 0.85
  congenital-anomalies: 0.42
  course-days: 0.04
  course-hours: 0.06
  course-months: 0.85
  course-weeks: 0.03
  fused-digits: 0.38
  incidental-presentation: 0.27
  limb-deformity: 0.22
  muscle-atrophy: 0.25
  newborn: 0.17
  onset-at-birth: 0.6
  preoccupation-with-appearance: 0.1
  renal-malformation: 0.05
  scapular-winging: 0.07
  scoliosis: 0.12
  short-fingers: 0.42
  situs-inversus: 0.06
  small-hands-feet: 0.27
  sparse-body-hair: 0.17
  symptoms-since-childhood: 0.48
  thumb-anomaly: 0.08
  unilateral-hyperlucent-lung: 0.27
  vertebral-malformation: 0.06
  hypospadias: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  kyphosis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  microcephaly: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  undescended-testis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
