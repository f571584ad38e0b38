# yaml-language-server: $schema=../../schema/disease.json
name: Secondary hyperparathyroidism
synonyms: [renal hyperparathyroidism, renal osteodystrophy, CKD-mineral and bone disorder, tertiary hyperparathyroidism]
mondo: MONDO:0006964
icd10cm: [N25.81, E21.1, N25.0]
prior: 0.00004
ages: {"<15": 0.1, 15-44: 0.6, 45-64: 1.4, 65+: 1.6}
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
  high-pth: 0.95
  course-months: 0.92
  high-creatinine: 0.8
  low-gfr: 0.8
  low-vitamin-d: 0.7
  high-alkaline-phosphatase: 0.65
  hyperphosphatemia: 0.62
  very-high-creatinine: 0.6
  anemia: 0.58
  low-bone-density: 0.55
  bone-pain: 0.48
  fatigue: 0.45
  hypocalcemia: 0.42
  parathyroid-adenoma: 0.38
  incidental-presentation: 0.38
  pruritus: 0.35
  joint-pain: 0.32
  subperiosteal-resorption: 0.32
  soft-tissue-calcification: 0.27
  proximal-weakness: 0.25
  back-pain: 0.22
  muscle-cramps: 0.2
  fragility-fracture: 0.17
  hypercalcemia: 0.14
  lytic-bone-lesions: 0.14
  diffuse-osteosclerosis: 0.12
  osteoclast-like-giant-cells: 0.1
  height-loss: 0.09
  course-weeks: 0.08
  jaw-swelling: 0.06
