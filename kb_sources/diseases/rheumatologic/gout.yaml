# yaml-language-server: $schema=../../schema/disease.json
name: Gout
synonyms: [acute gout, gout flare, gouty arthritis, tophaceous gout]
mondo: MONDO:0005393
icd10cm: [M10, M1A]
icd9cm: ["274.0", "274.8", "274.9"]
expected: 0.0014
ages: {"<15": 0.002, 15-44: 0.55, 45-64: 1.4, 65+: 1.4}
sexes: {male: 1, female: 0.25}
urgency: urgent
course: relapsing
causes:
  nephrolithiasis: 0.02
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
  recent-hospitalization: 1.6
  recent-surgery: 2
  rich-diet: 4
  thiazide-use: 2.6
findings:
  acute-distress: 0.2
  allodynia: 0.2
  ankle-pain: 0.2
  chills: 0.025
  cloudy-synovial-fluid: 0.5
  course-days: 0.5
  course-hours: 0.8
  course-months: 0.2
  dip-arthritis: 0.025
  elbow-pain: 0.025
  episodic-course: 0.5
  extensor-nodules: 0.025
  fever: 0.2
  foot-pain: 0.5
  gait-disturbance: 0.2
  hand-joint-pain: 0.2
  high-creatinine: 0.2
  high-crp: 0.5
  high-esr: 0.5
  high-triglycerides: 0.2
  hot-joint: 0.8
  hyperuricemia: 0.8
  joint-effusion: 0.2
  joint-pain: 0.985
  joint-stiffness: 0.2
  joint-swelling: 0.985
  joint-tenderness: 0.8
  knee-pain: 0.2
  knee-swelling: 0.2
  leg-pain: 0.2
  leukocytosis: 0.2
  low-grade-fever: 0.2
  marked-esr: 0.2
  monoarthritis: 0.8
  neutrophilia: 0.2
  nsaid-response: 0.2
  oligoarthritis: 0.025
  pain-on-passive-motion: 0.2
  pain-waking-at-night: 0.5
  pip-arthritis: 0.025
  podagra: 0.5
  punched-out-erosions: 0.2
  recurrent-joint-attacks: 0.5
  reduced-joint-motion: 0.5
  skin-erythema: 0.5
  skin-tenderness: 0.2
  skin-warmth: 0.5
  subcutaneous-nodules: 0.025
  sudden-onset: 0.8
  symptoms-resolved: 0.2
  synovial-inflammatory: 0.8
  synovial-septic-range: 0.025
  tachycardia: 0.2
  tophi: 0.2
  unable-to-bear-weight: 0.5
  urate-crystals: 0.985
  urate-lowering-drug-use: 0.025
  worse-with-use: 0.025
  wrist-pain: 0.025
