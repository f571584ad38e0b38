# yaml-language-server: $schema=../../schema/disease.json
name: Cryoglobulinemic vasculitis
synonyms: [mixed cryoglobulinemia, cryoglobulinemia, essential mixed cryoglobulinemia, type I cryoglobulinemia]
mondo: MONDO:0007407
icd10cm: [D89.1]
prior: 0.000007
ages: {"<15": 0.01, 15-44: 0.4, 45-64: 1.6, 65+: 1.6}
sexes: {male: 1, female: 1.6}
urgency: urgent
course: relapsing
causes:
  membranoproliferative-glomerulonephritis: 0.28
risks:
  known-viral-hepatitis: 35
  injection-drug-use: 8
  known-sjogren-or-scleroderma: 25
  known-blood-cancer: 8
  known-myeloma: 12
findings:
  cryoglobulins: 0.94
  low-c4: 0.85
  palpable-purpura: 0.78
  leg-rash: 0.75
  rheumatoid-factor: 0.75
  leukocytoclastic-vasculitis: 0.75
  fatigue: 0.68
  polyarthralgia: 0.6
  hepatitis-c-positive: 0.6
  high-esr: 0.58
  course-months: 0.53
  distal-paresthesia: 0.5
  generalized-weakness: 0.48
  peripheral-neuropathy: 0.45
  axonal-neuropathy: 0.45
  recurrent-rash: 0.42
  low-c3: 0.42
  monoclonal-igm: 0.42
  high-transaminases: 0.42
  anemia: 0.42
  proteinuria: 0.38
  microscopic-hematuria: 0.38
  course-weeks: 0.32
  elevated-blood-pressure: 0.32
  bilateral-leg-edema: 0.3
  high-creatinine: 0.3
  glomerular-double-contours: 0.28
  worse-with-cold: 0.27
  raynaud-phenomenon: 0.25
  skin-ulcer: 0.22
  myalgia: 0.22
  livedo-reticularis: 0.18
  splenomegaly: 0.18
  fever: 0.17
  mononeuritis-multiplex: 0.17
  skin-necrosis: 0.14
  acrocyanosis: 0.14
  course-days: 0.13
  digital-gangrene: 0.08
  course-hours: 0.02
