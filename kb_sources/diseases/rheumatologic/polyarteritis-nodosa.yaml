# yaml-language-server: $schema=../../schema/disease.json
name: Polyarteritis nodosa
synonyms: [cutaneous polyarteritis nodosa, PAN, periarteritis nodosa]
mondo: MONDO:0019170
icd10cm: [M30.0]
icd9cm: ["446.0"]
expected: 0.000003
ages: {"<15": 0.2, 15-44: 0.8, 45-64: 1.6, 65+: 1.3}
usual_ages: {from: 21, to: 75}
sexes: {male: 1.5, female: 1}
urgency: urgent
course: relapsing
causes:
  acute-mesenteric-ischemia: 0.06
  anemia-of-chronic-disease: 0.3
  hypertensive-emergency: 0.04
  ischemic-stroke: 0.03
  renal-infarction: 0.15
risks:
  injection-drug-use: 4
  known-viral-hepatitis: 14
findings:
  abdominal-pain: 0.42
  abdominal-tenderness: 0.17
  anemia: 0.42
  anorexia: 0.17
  arm-weakness: 0.12
  arterial-microaneurysms: 0.66
  asymmetric-weakness: 0.17
  axonal-neuropathy: 0.45
  blue-toes: 0.03
  burning-pain: 0.24
  course-days: 0.1
  course-hours: 0.02
  course-months: 0.46
  course-weeks: 0.42
  digital-gangrene: 0.03
  distal-paresthesia: 0.42
  elevated-blood-pressure: 0.42
  erythema-nodosum: 0.03
  extreme-esr: 0.03
  fatigue: 0.66
  fever: 0.42
  flank-pain: 0.03
  focal-deficit: 0.03
  foot-drop: 0.42
  generalized-weakness: 0.17
  hbsag-positive: 0.17
  hbv-dna: 0.1
  headache: 0.17
  hematochezia: 0.03
  hepatitis-c-positive: 0.03
  high-bun: 0.17
  high-creatinine: 0.42
  high-crp: 0.88
  high-esr: 0.66
  high-transaminases: 0.17
  hyporeflexia: 0.03
  ischemic-bowel: 0.04
  joint-pain: 0.42
  known-hypertension: 0.17
  leg-pain: 0.17
  leg-rash: 0.28
  leukocytosis: 0.42
  livedo-reticularis: 0.42
  low-grade-fever: 0.17
  malaise: 0.66
  marked-esr: 0.42
  melena: 0.05
  mesenteric-vessel-occlusion: 0.03
  microscopic-hematuria: 0.17
  mononeuritis-multiplex: 0.42
  muscle-tenderness: 0.17
  muscle-weakness: 0.42
  myalgia: 0.42
  nausea: 0.17
  night-sweats: 0.17
  painful-skin-ulcer: 0.14
  palpable-purpura: 0.17
  perinephric-hematoma: 0.04
  peripheral-neuropathy: 0.17
  postprandial-pain: 0.17
  prolonged-fever: 0.32
  proteinuria: 0.17
  purpura: 0.17
  rash: 0.42
  renal-artery-narrowing: 0.03
  renal-wedge-defect: 0.2
  saccular-arterial-outpouching: 0.3
  scrotal-swelling: 0.03
  sensory-loss: 0.42
  severe-hypertension: 0.17
  skin-ulcer: 0.17
  steroid-responsive: 0.45
  string-of-beads-artery: 0.15
  subcutaneous-nodules: 0.25
  testicular-pain: 0.17
  thrombocytosis: 0.17
  vasculitis-biopsy: 0.8
  weight-loss: 0.66
  wrist-drop: 0.12
  raynaud-phenomenon: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
