# yaml-language-server: $schema=../../schema/disease.json
name: Paget disease of bone
synonyms: [osteitis deformans, Paget disease, Paget's disease of bone]
mondo: MONDO:0005382
icd10cm: [M88]
icd9cm: ["731.0"]
expected: 0.00002
ages: {"<15": 0.001, 15-44: 0.04, 45-64: 0.8, 65+: 4.5}
usual_ages: {from: 52, to: 88}
sexes: {male: 1.4, female: 1}
urgency: routine
course: chronic
causes:
  congestive-heart-failure: 0.01
  osteoarthritis: 0.25
  osteosarcoma: 0.005
risks:
  family-osteoporosis: 2
  family-similar-illness: 4
  family-skeletal-disorder: 8
  northern-european-ancestry: 2
findings:
  arm-pain: 0.03
  back-pain: 0.17
  bone-bowing: 0.22
  bone-pain: 0.55
  bone-scan-uptake: 0.85
  bone-tenderness: 0.17
  bounding-pulse: 0.03
  conductive-hearing-loss: 0.06
  course-days: 0.02
  course-hours: 0.01
  course-months: 0.87
  course-weeks: 0.1
  cranial-nerve-palsy: 0.03
  dizziness: 0.03
  exertional-dyspnea: 0.03
  expansile-bone-lesion: 0.2
  fragility-fracture: 0.17
  frontal-bossing: 0.17
  gait-disturbance: 0.17
  gradual-onset: 0.42
  headache: 0.17
  hearing-loss: 0.18
  height-loss: 0.03
  high-alkaline-phosphatase: 0.88
  high-pth: 0.03
  hip-pain: 0.42
  hypercalcemia: 0.03
  hypercalciuria: 0.03
  hyperuricemia: 0.03
  incidental-presentation: 0.42
  joint-pain: 0.17
  joint-stiffness: 0.17
  knee-pain: 0.17
  known-osteoarthritis: 0.17
  kyphosis: 0.17
  leg-pain: 0.42
  limb-deformity: 0.15
  low-back-pain: 0.17
  lytic-bone-lesions: 0.42
  macrocephaly: 0.08
  marked-alkaline-phosphatase: 0.42
  neck-pain: 0.03
  night-pain: 0.17
  nsaid-use: 0.17
  osteoclast-like-giant-cells: 0.08
  pagetic-bone: 0.88
  pain-waking-at-night: 0.17
  pathologic-fracture: 0.08
  radicular-pain: 0.03
  reduced-joint-motion: 0.17
  sclerotic-bone-lesions: 0.42
  sensorineural-hearing-loss: 0.17
  shin-pain: 0.12
  skin-warmth: 0.17
  skull-enlargement: 0.18
  spinal-tenderness: 0.17
  tinnitus: 0.03
  unable-to-bear-weight: 0.03
  vertebral-compression-fracture: 0.03
  vertigo: 0.03
  wide-pulse-pressure: 0.03
  worse-with-use: 0.03
