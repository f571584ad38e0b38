# yaml-language-server: $schema=../../schema/disease.json
name: Hip fracture
synonyms:
  - broken hip
  - femoral neck fracture
  - fractured neck of femur
  - intertrochanteric hip fracture
  - proximal femur fracture
mondo: MONDO:0005327
icd10cm: [S72.0, S72.1, S72.2]
expected: 0.0025
ages: {"<15": 0.02, 15-44: 0.04, 45-64: 0.35, 65+: 7}
usual_ages: {from: 59, to: 95}
sexes: {male: 1, female: 2.3}
urgency: urgent
course: acute
causes:
  delirium: 0.18
risks:
  corticosteroid-use: 2
  frailty: 5
  known-dementia: 4
  known-osteoporosis: 6
  known-parkinson-disease: 3
  nursing-home: 4
  prior-stroke: 1.8
  sedative-use: 1.8
  underweight: 2.5
findings:
  abrasions: 0.08
  anemia: 0.35
  bone-tenderness: 0.5
  buttock-pain: 0.12
  confusion: 0.14
  course-days: 0.08
  course-hours: 0.9
  course-weeks: 0.02
  crush-injury: 0.15
  dehydration: 0.14
  elevated-blood-pressure: {rate: 0.709, source: NHAMCS 2016-2021 without 2019, n: 129}  # written as 0.3
  externally-rotated-leg: 0.68
  fall: 0.9
  fall-onto-hip: 0.55
  fragility-fracture: 0.65
  groin-pain: 0.42
  head-trauma: 0.1
  high-ck: 0.14
  high-creatinine: 0.17
  high-crp: 0.3
  hip-fracture-seen: 0.95
  hip-groin-pain: 0.48
  hip-pain: 0.93
  hyponatremia: 0.1
  knee-pain: 0.07
  leg-length-difference: 0.62
  leg-pain: 0.35
  leukocytosis: 0.28
  limb-deformity: 0.25
  limb-swelling: 0.16
  limited-hip-rotation: 0.65
  local-bruising: 0.22
  local-tenderness: 0.42
  low-bone-density: 0.48
  low-vitamin-d: 0.35
  pain-on-passive-motion: 0.62
  pathologic-fracture: 0.04
  pelvic-pain: 0.1
  recent-trauma: 0.93
  reduced-joint-motion: 0.68
  road-accident: 0.04
  severe-pain: 0.48
  sudden-onset: 0.45
  tachycardia: {rate: 0.0909, source: NHAMCS 2016-2021 without 2019, n: 125}  # written as 0.18
  trochanteric-tenderness: 0.35
  unable-to-bear-weight: 0.92
  unable-to-walk: 0.62
  worse-with-use: 0.55
  hypoxemia: {rate: 0.179, source: NHAMCS 2016-2021 without 2019, n: 129}  # added by counting
  severe-hypertension: {rate: 0.154, source: NHAMCS 2016-2021 without 2019, n: 129}  # added by counting
