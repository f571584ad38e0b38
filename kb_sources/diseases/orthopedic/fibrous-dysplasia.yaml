# yaml-language-server: $schema=../../schema/disease.json
name: Fibrous dysplasia
synonyms:
  - fibrous dysplasia of bone
  - monostotic fibrous dysplasia
  - polyostotic fibrous dysplasia
  - craniofacial fibrous dysplasia
mondo: MONDO:0000845
icd10cm: [M85.0, Q78.1]
expected: 0.00001
ages: {"<15": 2, 15-44: 1.8, 45-64: 0.5, 65+: 0.15}
usual_ages: {from: 6, to: 52}
urgency: routine
course: chronic
findings:
  bone-bowing: 0.16
  bone-pain: 0.48
  bone-scan-uptake: 0.6
  bone-tenderness: 0.2
  bony-mass: 0.45
  cafe-au-lait-spots: 0.07
  course-days: 0.06
  course-hours: 0.06
  course-months: 0.76
  course-weeks: 0.12
  expansile-bone-lesion: 0.65
  facial-swelling: 0.28
  fdg-avid-lesion: 0.12
  fibro-osseous-histology: 0.88
  gait-disturbance: 0.17
  gnas-mutation: 0.55
  gradual-onset: 0.52
  ground-glass-bone: 0.85
  headache: 0.14
  hearing-loss: 0.04
  high-alkaline-phosphatase: 0.3
  hip-pain: 0.18
  hypophosphatemia: 0.07
  incidental-presentation: 0.28
  jaw-expansion: 0.2
  jaw-swelling: 0.22
  leg-length-difference: 0.12
  leg-pain: 0.2
  limb-deformity: 0.18
  lytic-bone-lesions: 0.7
  malocclusion: 0.08
  nasal-congestion: 0.06
  painless-mass: 0.3
  pathologic-fracture: 0.25
  proptosis: 0.08
  rib-pain: 0.06
  sclerotic-bone-lesions: 0.28
  scoliosis: 0.07
  skull-enlargement: 0.08
  slow-growing-mass: 0.35
  spindle-cells: 0.35
  unable-to-bear-weight: 0.22
  vision-loss: 0.05
