# yaml-language-server: $schema=../../schema/disease.json
name: Vertebral compression fracture
synonyms:
  - spinal compression fracture
  - osteoporotic vertebral fracture
  - vertebral wedge fracture
  - crushed vertebra
  - thoracolumbar compression fracture
  - vertebral fracture
icd10cm: [S22.0, S32.0, M48.5, M80.08]
expected: 0.0012
ages: {"<15": 0.03, 15-44: 0.25, 45-64: 0.7, 65+: 5}
usual_ages: {from: 50, to: 92}
sexes: {male: 1, female: 2.2}
urgency: urgent
course: acute
risks:
  corticosteroid-use: 5
  frailty: 3
  known-cancer: 2
  known-myeloma: 10
  known-osteoporosis: 12
  lifting-injury: 10
  postmenopausal: 2.5
  smoking: 1.3
  underweight: 2
findings:
  abdominal-pain: 0.06
  back-pain: 0.93
  back-stiffness: 0.25
  back-trauma: 0.25
  band-like-trunk-sensation: 0.1
  bone-marrow-edema: 0.58
  bone-pain: 0.25
  bone-scan-uptake: 0.2
  burst-fracture: 0.1
  constipation: 0.1
  course-days: 0.34
  course-hours: 0.42
  course-months: 0.07
  course-weeks: 0.17
  fall: 0.52
  fall-from-height: 0.07
  fall-onto-hip: 0.18
  flank-pain: 0.1
  fragility-fracture: 0.95
  gait-disturbance: 0.22
  height-loss: 0.3
  high-alkaline-phosphatase: 0.14
  kyphosis: 0.35
  local-tenderness: 0.5
  low-back-pain: 0.58
  low-bone-density: 0.65
  low-vitamin-d: 0.32
  mechanical-back-pain: 0.65
  night-pain: 0.17
  pain-on-changing-position: 0.55
  pain-with-cough-or-sitting: 0.22
  paraspinal-tenderness: 0.35
  radicular-pain: 0.1
  recent-trauma: 0.62
  reduced-spinal-mobility: 0.45
  relief-with-rest: 0.35
  rib-pain: 0.1
  road-accident: 0.07
  severe-pain: 0.48
  spinal-tenderness: 0.8
  sudden-onset: 0.58
  unable-to-walk: 0.14
  upper-back-pain: 0.45
  vertebral-compression-fracture: 0.95
  worse-standing: 0.35
  worse-with-use: 0.52
  neck-pain: {rate: 0.0748, source: NHAMCS 2016-2021 without 2019, n: 90}  # added by counting
  hip-pain: {rate: 0.0976, source: NHAMCS 2016-2021 without 2019, n: 90}  # added by counting
  hypoxemia: {rate: 0.16, source: NHAMCS 2016-2021 without 2019, n: 87}  # added by counting
