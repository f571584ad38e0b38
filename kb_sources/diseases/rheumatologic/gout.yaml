# yaml-language-server: $schema=../../schema/disease.json
name: Gout
synonyms: [acute gout, gout attack, gout flare, gouty arthritis, tophaceous gout]
mondo: MONDO:0005393
icd10cm: [M10, M1A]
icd9cm: ["274.0", "274.8", "274.9"]
expected: 0.0018
ages: {"<15": 0.003, 15-44: 0.45, 45-64: 1.4, 65+: 2.2}
usual_ages: {from: 32, to: 83}
sexes: {male: 3.5, female: 1}
urgency: urgent
course: relapsing
causes:
  nephrolithiasis: 0.02
  olecranon-bursitis: 0.04
risks:
  alcohol-binge: 5
  alcohol-use: 1.4
  aspirin-use: 1.2
  calcineurin-inhibitor-use: 7
  chemotherapy: 1.6
  diuretic-use: 2.6
  family-gout: 4
  heavy-alcohol-use: 2.8
  known-gout: 25
  known-heart-failure: 2
  known-hypertension: 1.5
  known-kidney-disease: 3.5
  known-myeloid-disorder: 5
  known-psoriasis: 1.7
  loop-diuretic-use: 3.3
  obesity: 2
  prior-kidney-stones: 1.6
  prior-kidney-transplant: 4
  recent-hospitalization: 1.6
  recent-surgery: 2
  rich-diet: 4
  thiazide-use: 2.6
findings:
  acute-distress: 0.17
  allodynia: 0.35
  ankle-pain: 0.24
  ankle-swelling-one-side: 0.16
  ball-of-foot-pain: 0.16
  chills: 0.06
  cloudy-synovial-fluid: 0.42
  course-days: 0.36
  course-hours: 0.52
  course-months: 0.07
  course-weeks: 0.05
  desquamation: 0.04
  dip-arthritis: 0.03
  elbow-pain: 0.03
  elevated-blood-pressure: {rate: 0.585, source: NHAMCS 2016-2021 without 2019, n: 138}  # written as 0.5
  episodic-course: 0.42
  extensor-nodules: 0.03
  fever: 0.1
  finger-pain: 0.1
  foot-pain: {rate: 0.486, source: NHAMCS 2016-2021 without 2019, n: 143}  # written as 0.42
  foot-swelling: 0.42
  gait-disturbance: 0.35
  hand-joint-pain: 0.18
  hand-swelling: 0.08
  high-creatinine: 0.17
  high-crp: 0.42
  high-esr: 0.42
  high-triglycerides: 0.17
  hot-joint: 0.66
  hyperuricemia: 0.8
  joint-effusion: 0.17
  joint-pain: 0.95
  joint-stiffness: 0.17
  joint-swelling: 0.92
  joint-tenderness: 0.66
  knee-pain: 0.2
  knee-swelling: 0.17
  leg-pain: 0.2
  leukocytosis: 0.17
  low-grade-fever: 0.17
  malaise: 0.1
  marked-esr: 0.17
  monoarthritis: 0.66
  morning-stiffness: 0.06
  neutrophilia: 0.17
  nsaid-response: 0.35
  olecranon-swelling: 0.06
  oligoarthritis: 0.12
  pain-on-passive-motion: 0.17
  pain-waking-at-night: 0.42
  pain-with-shoes: 0.25
  periarticular-mass: 0.08
  pip-arthritis: 0.03
  podagra: 0.55
  punched-out-erosions: 0.17
  recurrent-joint-attacks: 0.42
  reduced-joint-motion: 0.42
  severe-pain: 0.72
  skin-erythema: 0.62
  skin-tenderness: 0.17
  skin-warmth: 0.58
  subcutaneous-nodules: 0.03
  sudden-onset: 0.66
  symptoms-resolved: 0.3
  symptoms-worse-at-night: 0.28
  synovial-inflammatory: 0.66
  synovial-septic-range: 0.03
  tachycardia: {rate: 0.172, source: NHAMCS 2016-2021 without 2019, n: 136}  # written as 0.17
  tophi: 0.12
  unable-to-bear-weight: 0.42
  urate-crystals: 0.88
  urate-lowering-drug-use: 0.03
  warm-swollen-foot: 0.35
  worse-with-use: 0.42
  wrist-pain: {rate: 0.0503, source: NHAMCS 2016-2021 without 2019, n: 143}  # written as 0.03
