# yaml-language-server: $schema=../../schema/disease.json
name: Alport syndrome
synonyms: [hereditary nephritis, X-linked Alport syndrome, COL4A nephropathy]
mondo: MONDO:0018965
icd10cm: [Q87.81]
prior: 0.000004
ages: {"<15": 1.5, 15-44: 1.5, 45-64: 0.4, 65+: 0.1}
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
  microscopic-hematuria: 0.93
  course-months: 0.9
  collagen-4-mutation: 0.9
  basket-weave-gbm: 0.8
  proteinuria: 0.75
  dysmorphic-red-cells: 0.65
  sensorineural-hearing-loss: 0.55
  symptoms-since-childhood: 0.5
  bilateral-hearing-loss: 0.45
  high-creatinine: 0.42
  low-gfr: 0.42
  elevated-blood-pressure: 0.38
  gross-hematuria: 0.32
  segmental-glomerulosclerosis: 0.3
  recurrent-hematuria: 0.25
  red-cell-casts: 0.22
  edema: 0.22
  nephrotic-proteinuria: 0.2
  foamy-urine: 0.2
  lenticonus: 0.2
  fatigue: 0.2
  anemia: 0.18
  synpharyngitic-hematuria: 0.15
  blurred-vision: 0.15
  myopia: 0.15
  course-weeks: 0.07
  course-days: 0.03
