# yaml-language-server: $schema=../../schema/disease.json
name: Lupus nephritis
synonyms: [lupus glomerulonephritis, SLE nephritis, renal lupus, diffuse proliferative lupus nephritis]
mondo: MONDO:0005556
icd10cm: [M32.14]
prior: 0.00005
ages: {"<15": 0.4, 15-44: 2, 45-64: 0.6, 65+: 0.15}
sexes: {male: 1, female: 6}
urgency: urgent
course: chronic
broader: systemic-lupus-erythematosus
causes:
  nephrotic-syndrome: 0.4
risks:
  known-lupus: 150
  african-ancestry: 2.5
  asian-ancestry: 2
  antimalarial-use: 20
findings:
  proteinuria: 0.95
  ana-positive: 0.95
  lupus-nephritis-on-biopsy: 0.9
  anti-dsdna: 0.82
  low-c3: 0.82
  microscopic-hematuria: 0.78
  high-esr: 0.75
  low-c4: 0.72
  hypoalbuminemia: 0.68
  fatigue: 0.65
  anemia: 0.65
  bilateral-leg-edema: 0.62
  dysmorphic-red-cells: 0.52
  elevated-blood-pressure: 0.52
  high-creatinine: 0.52
  joint-pain: 0.52
  low-gfr: 0.5
  course-weeks: 0.45
  nephrotic-proteinuria: 0.45
  foamy-urine: 0.42
  high-cholesterol: 0.42
  lymphopenia: 0.42
  course-months: 0.35
  red-cell-casts: 0.35
  periorbital-edema: 0.35
  anti-smith: 0.35
  anti-ro: 0.35
  malar-rash: 0.35
  sterile-pyuria: 0.3
  fever: 0.3
  leukopenia: 0.3
  antiphospholipid-antibodies: 0.28
  granular-casts: 0.27
  hair-loss: 0.27
  weight-gain: 0.25
  crescentic-glomerulonephritis: 0.22
  membranous-pattern: 0.22
  photosensitivity: 0.22
  pleural-effusion: 0.22
  thrombocytopenia: 0.2
  course-days: 0.18
  oral-ulcers: 0.18
  pericardial-effusion: 0.15
  oliguria: 0.14
  course-hours: 0.02
