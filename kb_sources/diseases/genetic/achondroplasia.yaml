# yaml-language-server: $schema=../../schema/disease.json
name: Achondroplasia
synonyms: [achondroplastic dwarfism, short-limbed dwarfism, FGFR3 chondrodysplasia]
mondo: MONDO:0007037
icd10cm: [Q77.4]
expected: 0.000003
ages: {"<15": 5, 15-44: 0.6, 45-64: 0.3, 65+: 0.1}
usual_ages: {from: 0, to: 1}
urgency: routine
course: chronic
risks:
  family-skeletal-disorder: 60
findings:
  abnormal-sleep-study: 0.3
  back-pain: 0.25
  bone-bowing: 0.52
  canal-stenosis: 0.42
  conductive-hearing-loss: 0.25
  cord-compression-on-imaging: 0.15
  course-months: 0.95
  dysmorphic-features: 0.85
  fgfr3-mutation: 0.95
  flat-facial-profile: 0.62
  flat-nasal-bridge: 0.75
  frontal-bossing: 0.82
  hyperlordosis: 0.58
  hypotonia: 0.42
  joint-contractures: 0.35
  joint-hypermobility: 0.35
  kyphosis: 0.42
  large-fontanelle: 0.3
  leg-pain: 0.2
  macrocephaly: 0.8
  malocclusion: 0.35
  motor-delay: 0.55
  neurogenic-claudication: 0.12
  newborn: 0.3
  obesity: 0.25
  onset-at-birth: 0.8
  polyhydramnios: 0.1
  prognathism: 0.25
  recurrent-ear-infections: 0.45
  short-fingers: 0.78
  short-limbs: 0.95
  short-stature: 0.95
  small-hands-feet: 0.35
  snoring: 0.4
  ventriculomegaly: 0.25
  waddling-gait: 0.35
  witnessed-apnea: 0.25
  acanthosis-nigricans: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hypoxemia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  restrictive-spirometry: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
