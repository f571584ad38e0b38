# yaml-language-server: $schema=../../schema/disease.json
name: Rickets
synonyms: [nutritional rickets, vitamin D deficiency rickets, X-linked hypophosphatemia, hypophosphatemic rickets, vitamin D-dependent rickets]
mondo: MONDO:0005520
icd10cm: [E55.0, E83.31, E83.32]
expected: 0.000008
ages: {"<15": 1, 15-44: 0.03, 45-64: 0.003, 65+: 0.002}
usual_ages: {from: 0.4, to: 10}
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
  abdominal-distension: 0.17
  abnormal-skull-shape: 0.22
  anemia: 0.25
  bone-bowing: 0.7
  bone-pain: 0.42
  bone-tenderness: 0.25
  chest-wall-deformity: 0.18
  course-days: 0.03
  course-hours: 0.03
  course-months: 0.85
  course-weeks: 0.09
  delayed-bone-age: 0.3
  ecg-long-qt: 0.1
  enamel-defects: 0.22
  failure-to-thrive: 0.35
  fragility-fracture: 0.14
  frontal-bossing: 0.38
  gait-disturbance: 0.5
  growth-delay: 0.58
  high-alkaline-phosphatase: 0.94
  high-fgf23: 0.12
  high-pth: 0.72
  hypocalcemia: 0.48
  hypocalciuria: 0.35
  hypophosphatemia: 0.78
  hypotonia: 0.25
  irritability: 0.22
  knock-knees: 0.22
  large-fontanelle: 0.25
  leg-pain: 0.32
  limb-deformity: 0.6
  looser-zones: 0.12
  low-bone-density: 0.55
  low-vitamin-d: 0.68
  marked-alkaline-phosphatase: 0.82
  metaphyseal-fraying: 0.9
  motor-delay: 0.38
  muscle-cramps: 0.1
  proximal-weakness: 0.22
  rachitic-signs: 0.65
  recurrent-respiratory-infections: 0.2
  renal-phosphate-wasting: 0.3
  scoliosis: 0.08
  seizure: 0.12
  short-stature: 0.55
  sweating: 0.1
  tetany: 0.09
  tooth-cavity: 0.17
  unerupted-tooth: 0.2
  waddling-gait: 0.38
