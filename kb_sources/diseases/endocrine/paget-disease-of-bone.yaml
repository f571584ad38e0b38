# yaml-language-server: $schema=../../schema/disease.json
name: Paget disease of bone
synonyms: [osteitis deformans, Paget disease, Paget's disease of bone]
mondo: MONDO:0005382
icd10cm: [M88]
icd9cm: ["731.0"]
expected: 0.00001
ages: {"<15": 0.001, 15-44: 0.04, 45-64: 0.5, 65+: 2}
sexes: {male: 1, female: 0.7}
urgency: routine
course: chronic
causes:
  congestive-heart-failure: 0.01
  osteoarthritis: 0.25
risks:
  family-osteoporosis: 2
  family-similar-illness: 4
  northern-european-ancestry: 2
findings:
  arm-pain: 0.025
  back-pain: 0.2
  bone-bowing: 0.5
  bone-pain: 0.8
  bone-scan-uptake: 0.8
  bone-tenderness: 0.2
  bounding-pulse: 0.025
  course-days: 0.025
  course-hours: 0.025
  course-months: 0.8
  course-weeks: 0.2
  cranial-nerve-palsy: 0.025
  dizziness: 0.025
  exertional-dyspnea: 0.025
  fragility-fracture: 0.2
  frontal-bossing: 0.2
  gait-disturbance: 0.2
  gradual-onset: 0.5
  headache: 0.2
  hearing-loss: 0.5
  height-loss: 0.025
  high-alkaline-phosphatase: 0.985
  high-pth: 0.025
  hip-pain: 0.5
  hypercalcemia: 0.025
  hypercalciuria: 0.025
  hyperuricemia: 0.025
  incidental-presentation: 0.5
  joint-pain: 0.2
  joint-stiffness: 0.2
  knee-pain: 0.2
  known-osteoarthritis: 0.2
  kyphosis: 0.2
  leg-pain: 0.5
  low-back-pain: 0.2
  lytic-bone-lesions: 0.5
  marked-alkaline-phosphatase: 0.5
  neck-pain: 0.025
  night-pain: 0.2
  nsaid-use: 0.2
  pagetic-bone: 0.985
  pain-waking-at-night: 0.2
  radicular-pain: 0.025
  reduced-joint-motion: 0.2
  sclerotic-bone-lesions: 0.5
  sensorineural-hearing-loss: 0.2
  skin-warmth: 0.2
  skull-enlargement: 0.5
  spinal-tenderness: 0.2
  tinnitus: 0.025
  unable-to-bear-weight: 0.025
  vertebral-compression-fracture: 0.025
  vertigo: 0.025
  wide-pulse-pressure: 0.025
  worse-with-use: 0.025
