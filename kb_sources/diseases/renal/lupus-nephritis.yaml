# yaml-language-server: $schema=../../schema/disease.json
name: Lupus nephritis
synonyms: [lupus glomerulonephritis, SLE nephritis, renal lupus, diffuse proliferative lupus nephritis]
mondo: MONDO:0005556
icd10cm: [M32.14]
expected: 0.00005
ages: {"<15": 0.4, 15-44: 2, 45-64: 0.6, 65+: 0.15}
usual_ages: {from: 13, to: 56}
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
  ana-positive: 0.95
  anasarca: 0.12
  anemia: 0.65
  anorexia: 0.2
  anti-dsdna: 0.82
  anti-rnp: 0.28
  anti-ro: 0.35
  anti-smith: 0.35
  antiphospholipid-antibodies: 0.28
  ascites: 0.12
  bilateral-leg-edema: 0.62
  course-days: 0.18
  course-hours: 0.02
  course-months: 0.35
  course-weeks: 0.45
  crescentic-glomerulonephritis: 0.22
  dizziness: 0.13
  dysmorphic-red-cells: 0.52
  dyspnea: 0.18
  elevated-blood-pressure: 0.52
  exertional-dyspnea: 0.16
  fatigue: 0.65
  fever: 0.3
  foamy-urine: 0.42
  generalized-weakness: 0.29
  granular-casts: 0.27
  gross-hematuria: 0.08
  hair-loss: 0.27
  headache: 0.14
  high-bun: 0.45
  high-cholesterol: 0.42
  high-creatinine: 0.52
  high-crp: 0.25
  high-esr: 0.75
  high-triglycerides: 0.35
  hypoalbuminemia: 0.68
  joint-pain: 0.52
  joint-swelling: 0.28
  leukopenia: 0.3
  low-c3: 0.82
  low-c4: 0.72
  low-gfr: 0.5
  low-total-protein: 0.42
  lupus-nephritis-on-biopsy: 0.9
  lymphadenopathy: 0.14
  lymphopenia: 0.42
  malaise: 0.23
  malar-rash: 0.35
  membranous-pattern: 0.22
  microscopic-hematuria: 0.78
  myalgia: 0.22
  nephrotic-proteinuria: 0.45
  oliguria: 0.14
  oral-ulcers: 0.18
  pallor: 0.29
  pericardial-effusion: 0.15
  periorbital-edema: 0.35
  photosensitivity: 0.22
  pleural-effusion: 0.22
  positive-coombs: 0.25
  proteinuria: 0.95
  raynaud-phenomenon: 0.14
  red-cell-casts: 0.35
  sterile-pyuria: 0.3
  subepithelial-deposits: 0.4
  thrombocytopenia: 0.2
  weight-gain: 0.25
  weight-loss: 0.15
