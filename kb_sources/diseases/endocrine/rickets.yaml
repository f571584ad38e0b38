# yaml-language-server: $schema=../../schema/disease.json
name: Rickets
synonyms: [nutritional rickets, vitamin D deficiency rickets, X-linked hypophosphatemia, hypophosphatemic rickets, vitamin D-dependent rickets]
mondo: MONDO:0005520
icd10cm: [E55.0, E83.31, E83.32]
prior: 0.000008
ages: {"<15": 1, 15-44: 0.03, 45-64: 0.003, 65+: 0.002}
urgency: routine
course: chronic
risks:
  low-sun-exposure: 12
  breastfed: 6
  african-ancestry: 3
  premature-birth: 4
  restricted-diet: 8
  family-skeletal-disorder: 25
  consanguinity: 4
findings:
  high-alkaline-phosphatase: 0.94
  metaphyseal-fraying: 0.9
  course-months: 0.85
  marked-alkaline-phosphatase: 0.82
  hypophosphatemia: 0.78
  high-pth: 0.72
  bone-bowing: 0.7
  low-vitamin-d: 0.68
  rachitic-signs: 0.65
  growth-delay: 0.58
  short-stature: 0.55
  low-bone-density: 0.55
  hypocalcemia: 0.48
  bone-pain: 0.42
  motor-delay: 0.38
  waddling-gait: 0.38
  frontal-bossing: 0.38
  failure-to-thrive: 0.35
  leg-pain: 0.32
  renal-phosphate-wasting: 0.3
  large-fontanelle: 0.25
  hypotonia: 0.25
  knock-knees: 0.22
  proximal-weakness: 0.22
  enamel-defects: 0.22
  irritability: 0.22
  chest-wall-deformity: 0.18
  fragility-fracture: 0.14
  seizure: 0.12
  course-weeks: 0.09
  tetany: 0.09
  course-hours: 0.03
  course-days: 0.03
