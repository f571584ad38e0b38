# yaml-language-server: $schema=../../schema/disease.json
name: Osteomalacia
synonyms: [adult rickets, vitamin D deficiency osteomalacia, hypophosphatemic osteomalacia]
mondo: MONDO:0001068
icd10cm: [M83]
expected: 0.000015
ages: {"<15": 0.05, 15-44: 1, 45-64: 1.2, 65+: 1.3}
usual_ages: {from: 21, to: 80}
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
  bone-bowing: 0.08
  bone-pain: 0.85
  bone-scan-uptake: 0.65
  bone-tenderness: 0.55
  chest-wall-tenderness: 0.2
  course-months: 0.93
  course-weeks: 0.07
  fatigue: 0.45
  foot-pain: 0.25
  fragility-fracture: 0.45
  gait-disturbance: 0.55
  generalized-weakness: 0.4
  gradual-onset: 0.65
  height-loss: 0.17
  high-alkaline-phosphatase: 0.88
  high-fgf23: 0.08
  high-pth: 0.6
  hip-pain: 0.48
  hypocalcemia: 0.4
  hypocalciuria: 0.45
  hypophosphatemia: 0.72
  joint-pain: 0.35
  kyphosis: 0.15
  leg-pain: 0.45
  looser-zones: 0.42
  low-back-pain: 0.52
  low-bone-density: 0.75
  low-vitamin-d: 0.68
  malaise: 0.16
  marked-alkaline-phosphatase: 0.4
  muscle-cramps: 0.17
  myalgia: 0.35
  paresthesia: 0.1
  progressive-course: 0.5
  proximal-weakness: 0.62
  recurrent-falls: 0.14
  renal-phosphate-wasting: 0.4
  rib-pain: 0.28
  somatostatin-receptor-uptake: 0.12
  stress-reaction: 0.3
  tetany: 0.06
  unable-to-walk: 0.15
  vertebral-compression-fracture: 0.2
  waddling-gait: 0.38
  widespread-pain: 0.35
