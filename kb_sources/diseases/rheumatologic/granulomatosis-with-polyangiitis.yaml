# yaml-language-server: $schema=../../schema/disease.json
name: Granulomatosis with polyangiitis
synonyms: [GPA, Wegener granulomatosis, Wegener's disease, Wegener's granulomatosis]
mondo: MONDO:0012105
icd10cm: [M31.3]
icd9cm: [{code: "446.4", share: 0.75}]
expected: 0.000015
ages: {"<15": 0.1, 15-44: 0.6, 45-64: 1.6, 65+: 1.8}
usual_ages: {from: 21, to: 78}
urgency: urgent
course: relapsing
broader: anca-associated-vasculitis
causes:
  anemia-of-chronic-disease: 0.35
  chronic-sinusitis: 0.5
  deep-vein-thrombosis: 0.03
  otitis-media-with-effusion: 0.15
  scleritis: 0.1
  tracheal-stenosis: 0.08
risks:
  known-vasculitis: 60
  northern-european-ancestry: 1.5
  silica-exposure: 2.5
findings:
  alveolar-hemorrhage: 0.17
  anemia: 0.42
  anorexia: 0.17
  antibiotic-failure: 0.4
  bilateral-infiltrates: 0.17
  c-anca: 0.8
  cavitating-nodules: 0.3
  chronic-nasal-obstruction: 0.3
  chronic-sinusitis: 0.66
  conductive-hearing-loss: 0.17
  cough: 0.66
  course-days: 0.1
  course-hours: 0.02
  course-months: 0.46
  course-weeks: 0.42
  crescentic-glomerulonephritis: 0.42
  dysmorphic-red-cells: 0.42
  dyspnea: 0.42
  elevated-blood-pressure: 0.17
  epistaxis: 0.42
  fatigue: 0.66
  fever: 0.42
  foot-drop: 0.03
  generalized-weakness: 0.3
  gingival-hyperplasia: 0.03
  granulomatous-inflammation: 0.55
  granulomatous-vasculitis: 0.66
  gross-hematuria: 0.17
  hearing-loss: 0.25
  hematuria: 0.66
  hemoptysis: 0.3
  high-bun: 0.42
  high-creatinine: 0.42
  high-crp: 0.88
  high-esr: 0.66
  joint-pain: 0.42
  leukocytosis: 0.42
  lung-cavity: 0.42
  lung-mass: 0.12
  lung-nodule: 0.42
  malaise: 0.42
  mastoid-opacification: 0.12
  microscopic-hematuria: 0.42
  mononeuritis-multiplex: 0.17
  multinucleated-giant-cells: 0.25
  multiple-lung-nodules: 0.42
  myalgia: 0.17
  nasal-congestion: 0.42
  nasal-crusting: 0.42
  nasal-mass: 0.07
  necrotic-palate: 0.04
  necrotizing-granulomas: 0.4
  night-sweats: 0.17
  oral-ulcers: 0.08
  orbital-mass: 0.07
  otitis-media: 0.17
  p-anca: 0.1
  pachymeningeal-enhancement: 0.04
  palpable-purpura: 0.17
  pauci-immune-glomerulonephritis: 0.42
  pleuritic-chest-pain: 0.17
  prolonged-fever: 0.22
  proptosis: 0.06
  proteinuria: 0.42
  pulmonary-infiltrate: 0.42
  purulent-nasal-discharge: 0.17
  recurrent-epistaxis: 0.25
  red-cell-casts: 0.42
  red-eye: 0.17
  saddle-nose: 0.1
  scleritis: 0.17
  sinus-opacification: 0.42
  sinus-pain: 0.3
  skin-ulcer: 0.1
  steroid-responsive: 0.4
  stridor: 0.03
  thrombocytosis: 0.17
  tracheal-narrowing: 0.1
  weight-loss: 0.42
  abdominal-pain: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
