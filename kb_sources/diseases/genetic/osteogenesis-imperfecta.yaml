# yaml-language-server: $schema=../../schema/disease.json
name: Osteogenesis imperfecta
synonyms: [brittle bone disease, Lobstein disease, fragilitas ossium]
mondo: MONDO:0019019
icd10cm: [Q78.0]
prior: 0.000006
ages: {"<15": 6, 15-44: 0.7, 45-64: 0.25, 65+: 0.1}
urgency: routine
course: chronic
risks:
  family-skeletal-disorder: 120
  family-osteoporosis: 4
  recent-fracture: 10
findings:
  fragility-fracture: 0.92
  collagen-1-mutation: 0.86
  fracture-on-imaging: 0.85
  course-months: 0.82
  low-bone-density: 0.82
  blue-sclerae: 0.75
  symptoms-since-childhood: 0.75
  short-stature: 0.55
  bone-bowing: 0.52
  joint-hypermobility: 0.52
  bone-pain: 0.45
  leg-fracture-seen: 0.45
  limb-deformity: 0.42
  enamel-defects: 0.38
  scoliosis: 0.38
  vertebral-compression-fracture: 0.38
  wormian-bones: 0.38
  bruising: 0.3
  triangular-face: 0.27
  motor-delay: 0.27
  abuse-fractures: 0.27
  hearing-loss: 0.25
  chest-wall-deformity: 0.22
  short-limbs: 0.2
  high-alkaline-phosphatase: 0.2
  large-fontanelle: 0.15
  course-hours: 0.1
  course-days: 0.05
  course-weeks: 0.03
