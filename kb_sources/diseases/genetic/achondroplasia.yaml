# yaml-language-server: $schema=../../schema/disease.json
name: Achondroplasia
synonyms: [achondroplastic dwarfism, short-limbed dwarfism, FGFR3 chondrodysplasia]
mondo: MONDO:0007037
icd10cm: [Q77.4]
prior: 0.000003
ages: {"<15": 5, 15-44: 0.6, 45-64: 0.3, 65+: 0.1}
urgency: routine
course: chronic
risks:
  family-skeletal-disorder: 60
findings:
  course-months: 0.95
  short-stature: 0.95
  short-limbs: 0.95
  fgfr3-mutation: 0.95
  frontal-bossing: 0.82
  macrocephaly: 0.8
  onset-at-birth: 0.8
  short-fingers: 0.78
  flat-nasal-bridge: 0.75
  flat-facial-profile: 0.62
  hyperlordosis: 0.58
  motor-delay: 0.55
  bone-bowing: 0.52
  recurrent-ear-infections: 0.45
  kyphosis: 0.42
  hypotonia: 0.42
  canal-stenosis: 0.42
  snoring: 0.4
  waddling-gait: 0.35
  joint-hypermobility: 0.35
  joint-contractures: 0.35
  witnessed-apnea: 0.25
  back-pain: 0.25
  ventriculomegaly: 0.25
  obesity: 0.25
