# yaml-language-server: $schema=../../schema/disease.json
name: Secondary hyperparathyroidism
synonyms: [renal hyperparathyroidism, renal osteodystrophy, CKD-mineral and bone disorder, tertiary hyperparathyroidism]
mondo: MONDO:0006964
icd10cm: [N25.81, E21.1, N25.0]
expected: 0.00004
ages: {"<15": 0.1, 15-44: 0.6, 45-64: 1.4, 65+: 1.6}
usual_ages: {from: 28, to: 82}
urgency: routine
course: chronic
risks:
  known-kidney-disease: 14
  on-dialysis: 90
  prior-kidney-transplant: 20
  prior-gastric-surgery: 6
  low-sun-exposure: 3
  known-celiac-disease: 4
findings:
  anemia: 0.58
  back-pain: 0.22
  bone-pain: 0.48
  bone-scan-uptake: 0.4
  bone-tenderness: 0.22
  calcinosis-cutis: 0.07
  course-months: 0.92
  course-weeks: 0.08
  diffuse-osteosclerosis: 0.12
  elevated-blood-pressure: 0.55
  fatigue: 0.45
  fragility-fracture: 0.17
  gait-disturbance: 0.17
  generalized-weakness: 0.28
  height-loss: 0.09
  high-alkaline-phosphatase: 0.65
  high-bun: 0.75
  high-creatinine: 0.8
  high-pth: 0.95
  hip-pain: 0.15
  hypercalcemia: 0.14
  hyperphosphatemia: 0.62
  hypocalcemia: 0.42
  incidental-presentation: 0.38
  jaw-swelling: 0.06
  joint-pain: 0.32
  kyphosis: 0.1
  low-bicarbonate: 0.35
  low-bone-density: 0.55
  low-gfr: 0.8
  low-vitamin-d: 0.7
  lytic-bone-lesions: 0.14
  malaise: 0.16
  marked-alkaline-phosphatase: 0.3
  muscle-cramps: 0.2
  osteoclast-like-giant-cells: 0.1
  pallor: 0.26
  parathyroid-adenoma: 0.38
  proximal-weakness: 0.25
  pruritus: 0.35
  small-kidneys: 0.55
  soft-tissue-calcification: 0.27
  subperiosteal-resorption: 0.32
  tendon-discontinuity: 0.03
  very-high-creatinine: 0.6
