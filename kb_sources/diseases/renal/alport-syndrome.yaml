# yaml-language-server: $schema=../../schema/disease.json
name: Alport syndrome
synonyms: [hereditary nephritis, X-linked Alport syndrome, COL4A nephropathy]
mondo: MONDO:0018965
icd10cm: [Q87.81]
expected: 0.000004
ages: {"<15": 1.5, 15-44: 1.5, 45-64: 0.4, 65+: 0.1}
usual_ages: {from: 3, to: 42}
sexes: {male: 1.6, female: 1}
urgency: routine
course: chronic
causes:
  chronic-kidney-disease: 0.4
risks:
  family-kidney-disease: 20
  family-hearing-loss: 12
  family-affected-males: 40
findings:
  anemia: 0.18
  basket-weave-gbm: 0.8
  bilateral-hearing-loss: 0.45
  blurred-vision: 0.15
  cataract: 0.07
  cola-colored-urine: 0.14
  collagen-4-mutation: 0.9
  course-days: 0.03
  course-months: 0.9
  course-weeks: 0.07
  dysmorphic-red-cells: 0.65
  edema: 0.22
  elevated-blood-pressure: 0.38
  fatigue: 0.2
  foamy-histiocytes: 0.25
  foamy-urine: 0.2
  gross-hematuria: 0.32
  high-bun: 0.35
  high-creatinine: 0.42
  hypoalbuminemia: 0.17
  incidental-presentation: 0.4
  lenticonus: 0.2
  low-gfr: 0.42
  microscopic-hematuria: 0.93
  myopia: 0.15
  nephrotic-proteinuria: 0.2
  podocyte-effacement: 0.3
  progressive-hearing-loss: 0.35
  proteinuria: 0.75
  recurrent-hematuria: 0.25
  red-cell-casts: 0.22
  segmental-glomerulosclerosis: 0.3
  sensorineural-hearing-loss: 0.55
  sloping-audiogram: 0.4
  small-kidneys: 0.15
  symptoms-since-childhood: 0.5
  synpharyngitic-hematuria: 0.15
  very-high-creatinine: 0.17
