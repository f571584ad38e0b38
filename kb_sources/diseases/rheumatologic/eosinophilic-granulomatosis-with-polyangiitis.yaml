# yaml-language-server: $schema=../../schema/disease.json
name: Eosinophilic granulomatosis with polyangiitis
synonyms: [allergic granulomatous angiitis, Churg-Strauss syndrome, Churg-Strauss vasculitis, EGPA]
mondo: MONDO:0015943
icd10cm: [M30.1]
icd9cm: [{code: "446.4", share: 0.25}]
expected: 0.000004
ages: {"<15": 0.05, 15-44: 0.9, 45-64: 1.7, 65+: 1.1}
usual_ages: {from: 26, to: 73}
urgency: urgent
course: relapsing
broader: anca-associated-vasculitis
causes:
  acute-pericarditis: 0.1
  asthma: 0.85
  congestive-heart-failure: 0.08
  myocarditis: 0.12
risks:
  known-atopy: 4.5
  leukotriene-antagonist-use: 7
findings:
  abdominal-pain: 0.17
  anemia: 0.17
  anorexia: 0.21
  anosmia: 0.15
  axonal-neuropathy: 0.42
  bilateral-infiltrates: 0.17
  burning-pain: 0.2
  chest-pain: 0.17
  chronic-sinusitis: 0.66
  corticosteroid-use: 0.17
  cough: 0.42
  course-days: 0.12
  course-hours: 0.01
  course-months: 0.47
  course-weeks: 0.4
  distal-paresthesia: 0.42
  dyspnea: 0.66
  eosinophilia: 0.95
  eosinophilic-vasculitis: 0.66
  fatigue: 0.42
  fever: 0.42
  foot-drop: 0.42
  generalized-weakness: 0.19
  granulomatous-vasculitis: 0.17
  ground-glass-opacities: 0.17
  hemoptysis: 0.03
  high-creatinine: 0.17
  high-crp: 0.66
  high-esr: 0.66
  high-ige: 0.66
  high-igg4: 0.2
  high-troponin: 0.15
  inhaled-steroid-use: 0.45
  joint-pain: 0.42
  known-asthma: 0.92
  late-gadolinium-enhancement: 0.17
  lavage-eosinophilia: 0.28
  leg-rash: 0.28
  leg-weakness: 0.17
  leukocytosis: 0.66
  livedo-reticularis: 0.03
  low-ejection-fraction: 0.12
  low-grade-fever: 0.17
  malaise: 0.42
  marked-eosinophilia: 0.88
  marked-esr: 0.17
  microscopic-hematuria: 0.17
  migratory-infiltrates: 0.42
  mononeuritis-multiplex: 0.42
  muscle-weakness: 0.42
  myalgia: 0.42
  nasal-congestion: 0.42
  nasal-polyps: 0.42
  necrotizing-granulomas: 0.12
  obstructive-spirometry: 0.42
  p-anca: 0.36
  palpable-purpura: 0.42
  pauci-immune-glomerulonephritis: 0.12
  pericardial-effusion: 0.12
  peripheral-consolidation: 0.24
  peripheral-neuropathy: 0.17
  pleural-effusion: 0.17
  proteinuria: 0.17
  pulmonary-infiltrate: 0.42
  rash: 0.42
  red-cell-casts: 0.03
  rhinorrhea: 0.17
  sensory-loss: 0.42
  sinus-opacification: 0.42
  sinus-pain: 0.17
  steroid-responsive: 0.55
  subcutaneous-nodules: 0.17
  tissue-eosinophilia: 0.62
  urticaria: 0.03
  vasculitis-biopsy: 0.42
  weight-loss: 0.42
  wheezing: 0.66
  wrist-drop: 0.1
  dysphagia: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  gait-disturbance: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
