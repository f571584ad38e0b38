# yaml-language-server: $schema=../../schema/disease.json
name: Goldenhar syndrome
synonyms: [oculo-auriculo-vertebral spectrum, hemifacial microsomia, craniofacial microsomia]
mondo: MONDO:0015397
icd10cm: [Q87.0]
expected: 0.0000007
ages: {"<15": 5, 15-44: 0.6, 45-64: 0.05, 65+: 0.02}
usual_ages: {from: 0, to: 27}
sexes: {male: 1.5, female: 1}
urgency: routine
course: chronic
risks:
  maternal-diabetes: 4
findings:
  cleft-palate: 0.2
  conductive-hearing-loss: 0.42
  congenital-anomalies: 0.58
  conjunctival-growth: 0.32
  course-days: 0.06
  course-hours: 0.13
  course-months: 0.78
  course-weeks: 0.03
  developmental-delay: 0.13
  dysmorphic-features: 0.62
  echo-ventricular-shunt: 0.12
  epibulbar-dermoid: 0.55
  facial-asymmetry: 0.88
  hearing-loss: 0.52
  high-arched-palate: 0.17
  low-set-ears: 0.22
  malformed-ear: 0.9
  malocclusion: 0.32
  newborn: 0.28
  onset-at-birth: 0.78
  peripheral-facial-palsy: 0.17
  poor-feeding: 0.17
  renal-malformation: 0.12
  respiratory-distress: 0.1
  scoliosis: 0.25
  small-chin: 0.62
  small-eyes: 0.15
  speech-delay: 0.15
  vertebral-malformation: 0.45
  fetal-growth-restriction: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  microcephaly: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  polyhydramnios: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
