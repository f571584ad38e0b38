# yaml-language-server: $schema=../../schema/disease.json
name: Wilms tumor
synonyms: [nephroblastoma, Wilms' tumour, renal embryoma]
mondo: MONDO:0006058
icd10cm: [C64]
expected: 0.00001
ages: {"<15": 15, 15-44: 0.04, 45-64: 0.006, 65+: 0.003}
usual_ages: {from: 0.7, to: 8}
urgency: urgent
course: chronic
risks:
  limb-overgrowth: 60
  hypospadias: 8
  undescended-testis: 4
  african-ancestry: 1.3
findings:
  abdominal-distension: 0.52
  abdominal-lymphadenopathy: 0.12
  abdominal-mass: 0.88
  abdominal-pain: 0.33
  anemia: 0.3
  anorexia: 0.18
  calcified-mass: 0.1
  cd56-positive: 0.6
  circumscribed-mass: 0.62
  constipation: 0.1
  course-days: 0.38
  course-hours: 0.1
  course-months: 0.14
  course-weeks: 0.38
  elevated-blood-pressure: 0.3
  fdg-avid-lesion: 0.3
  fever: 0.2
  flank-mass: 0.72
  fussiness: 0.12
  gross-hematuria: 0.17
  hematuria: 0.25
  heterogeneous-mass: 0.75
  high-ldh: 0.42
  high-mitotic-activity: 0.55
  high-renin: 0.3
  hydronephrosis: 0.12
  incidental-presentation: 0.24
  infiltrative-mass: 0.2
  ivc-thrombus: 0.08
  liver-metastases: 0.03
  local-invasion: 0.2
  low-von-willebrand-factor: 0.04
  lung-metastases: 0.12
  macroglossia: 0.03
  microscopic-hematuria: 0.18
  nausea: 0.12
  nuclear-pleomorphism: 0.2
  painless-mass: 0.58
  pallor: 0.16
  pax8-positive: 0.7
  proteinuria: 0.1
  rapidly-growing-mass: 0.25
  renal-mass: 0.95
  renal-vein-thrombosis: 0.1
  restricted-diffusion: 0.08
  small-round-blue-cells: 0.58
  solid-cystic-mass: 0.35
  triphasic-renal-histology: 0.92
  tumor-necrosis: 0.4
  varicocele: 0.03
  vomiting: 0.14
  weight-loss: 0.11
  wt1-mutation: 0.15
  wt1-positive: 0.85
