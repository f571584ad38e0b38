# yaml-language-server: $schema=../../schema/disease.json
name: Osteomalacia
synonyms: [adult rickets, vitamin D deficiency osteomalacia, hypophosphatemic osteomalacia, tumor-induced osteomalacia, oncogenic osteomalacia]
mondo: MONDO:0001068
icd10cm: [M83]
prior: 0.000015
ages: {"<15": 0.05, 15-44: 1, 45-64: 1.2, 65+: 1.3}
sexes: {male: 1, female: 1.7}
urgency: routine
course: chronic
risks:
  low-sun-exposure: 12
  prior-gastric-surgery: 10
  known-celiac-disease: 10
  anticonvulsant-use: 4
  poor-diet: 3
  antiretroviral-use: 5
  known-kidney-disease: 2
findings:
  course-months: 0.93
  high-alkaline-phosphatase: 0.88
  bone-pain: 0.85
  low-bone-density: 0.75
  hypophosphatemia: 0.72
  low-vitamin-d: 0.68
  bone-scan-uptake: 0.65
  proximal-weakness: 0.62
  high-pth: 0.6
  bone-tenderness: 0.55
  gait-disturbance: 0.55
  low-back-pain: 0.52
  progressive-course: 0.5
  hip-pain: 0.48
  leg-pain: 0.45
  fatigue: 0.45
  fragility-fracture: 0.45
  hypocalciuria: 0.45
  looser-zones: 0.42
  hypocalcemia: 0.4
  renal-phosphate-wasting: 0.4
  waddling-gait: 0.38
  myalgia: 0.35
  rib-pain: 0.28
  vertebral-compression-fracture: 0.2
  height-loss: 0.17
  muscle-cramps: 0.17
  recurrent-falls: 0.14
  bone-bowing: 0.08
  course-weeks: 0.07
  tetany: 0.06
