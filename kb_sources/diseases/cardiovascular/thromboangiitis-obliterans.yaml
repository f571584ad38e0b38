# yaml-language-server: $schema=../../schema/disease.json
name: Thromboangiitis obliterans
synonyms:
  - Buerger disease
  - Buerger's
  - Winiwarter-Buerger disease
mondo: MONDO:0008889
icd10cm: [I73.1]
expected: 0.000012
ages: {"<15": 0.005, 15-44: 2.2, 45-64: 0.9, 65+: 0.1}
usual_ages: {from: 22, to: 50}
sexes: {male: 4, female: 1}
urgency: urgent
course: chronic
risks:
  cannabis-use: 3
  chewing-tobacco: 4
  middle-east-stay: 3
  south-asia-stay: 3
findings:
  absent-arm-pulse: 0.35
  acrocyanosis: 0.25
  arm-claudication: 0.15
  arterial-thrombosis: 0.3
  arterial-ulcer: 0.55
  blue-toes: 0.35
  burning-pain: 0.25
  calf-pain: 0.3
  claudication: 0.62
  cool-extremities: 0.5
  cool-foot: 0.55
  corkscrew-collaterals: 0.75
  course-days: 0.1
  course-hours: 0.02
  course-months: 0.58
  course-weeks: 0.3
  delayed-capillary-refill: 0.42
  dependent-rubor: 0.32
  digital-gangrene: 0.45
  digital-ulcers: 0.52
  diminished-leg-pulses: 0.78
  distal-paresthesia: 0.42
  finger-pain: 0.35
  foot-pain: 0.7
  hand-numbness: 0.22
  heavy-smoking: 0.7
  ischemic-rest-pain: 0.65
  leg-artery-stenosis: 0.8
  leg-pain: 0.7
  leg-trophic-changes: 0.28
  limb-artery-occlusion: 0.3
  low-ankle-brachial-index: 0.55
  migratory-thrombophlebitis: 0.3
  pain-waking-at-night: 0.3
  palpable-venous-cord: 0.2
  poor-wound-healing: 0.35
  progressive-course: 0.5
  raynaud-phenomenon: 0.38
  severe-pain: 0.4
  skin-necrosis: 0.35
  smoking: 0.95
  worse-with-cold: 0.35
  wound-pus: 0.1
  joint-pain: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  livedo-reticularis: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  insomnia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  sweating: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
