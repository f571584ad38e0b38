# yaml-language-server: $schema=../../schema/disease.json
name: Cryoglobulinemic vasculitis
synonyms: [mixed cryoglobulinemia, cryoglobulinemia, essential mixed cryoglobulinemia, type I cryoglobulinemia]
mondo: MONDO:0007407
icd10cm: [D89.1]
expected: 0.000007
ages: {"<15": 0.01, 15-44: 0.4, 45-64: 1.6, 65+: 1.6}
usual_ages: {from: 37, to: 78}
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
  abdominal-pain: 0.1
  acrocyanosis: 0.14
  ana-positive: 0.25
  anemia: 0.42
  axonal-neuropathy: 0.45
  bilateral-leg-edema: 0.3
  blue-toes: 0.1
  course-days: 0.13
  course-hours: 0.02
  course-months: 0.53
  course-weeks: 0.32
  cryoglobulins: 0.94
  digital-gangrene: 0.08
  distal-paresthesia: 0.5
  dry-eyes: 0.16
  dry-mouth: 0.18
  elevated-blood-pressure: 0.32
  fatigue: 0.68
  fever: 0.17
  foot-drop: 0.1
  generalized-weakness: 0.48
  glomerular-double-contours: 0.28
  hepatitis-c-positive: 0.6
  hepatomegaly: 0.22
  high-creatinine: 0.3
  high-crp: 0.5
  high-esr: 0.58
  high-transaminases: 0.42
  hyperviscosity: 0.04
  hypoalbuminemia: 0.25
  leg-rash: 0.75
  leukocytoclastic-vasculitis: 0.75
  livedo-reticularis: 0.18
  low-c3: 0.42
  low-c4: 0.85
  lymphoma-histology: 0.08
  malaise: 0.24
  microscopic-hematuria: 0.38
  monoclonal-igm: 0.42
  mononeuritis-multiplex: 0.17
  myalgia: 0.22
  nephrotic-proteinuria: 0.12
  palpable-purpura: 0.78
  peripheral-neuropathy: 0.45
  polyarthralgia: 0.6
  proteinuria: 0.38
  raynaud-phenomenon: 0.25
  recurrent-rash: 0.42
  red-cell-casts: 0.15
  rheumatoid-factor: 0.75
  skin-necrosis: 0.14
  skin-ulcer: 0.22
  splenomegaly: 0.18
  stasis-pigmentation: 0.25
  weight-loss: 0.15
  worse-with-cold: 0.27
  petechiae: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  gi-bleeding: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
