# yaml-language-server: $schema=../../schema/disease.json
name: Wilms tumor
synonyms: [nephroblastoma, Wilms' tumour, renal embryoma]
mondo: MONDO:0006058
icd10cm: [C64]
prior: 0.00001
ages: {"<15": 15, 15-44: 0.04, 45-64: 0.006, 65+: 0.003}
urgency: urgent
course: chronic
risks:
  limb-overgrowth: 60
  hypospadias: 8
  undescended-testis: 4
  african-ancestry: 1.3
findings:
  abdominal-distension: 0.52
  abdominal-mass: 0.88
  abdominal-pain: 0.33
  anemia: 0.3
  anorexia: 0.18
  circumscribed-mass: 0.62
  constipation: 0.1
  course-days: 0.38
  course-hours: 0.1
  course-months: 0.14
  course-weeks: 0.38
  elevated-blood-pressure: 0.3
  fever: 0.2
  flank-mass: 0.72
  gross-hematuria: 0.17
  hematuria: 0.25
  heterogeneous-mass: 0.75
  high-ldh: 0.42
  incidental-presentation: 0.24
  ivc-thrombus: 0.08
  lung-metastases: 0.12
  macroglossia: 0.03
  painless-mass: 0.58
  pallor: 0.16
  renal-mass: 0.95
  renal-vein-thrombosis: 0.1
  small-round-blue-cells: 0.58
  triphasic-renal-histology: 0.92
  varicocele: 0.03
  vomiting: 0.14
  weight-loss: 0.11
  wt1-mutation: 0.15
  wt1-positive: 0.85
