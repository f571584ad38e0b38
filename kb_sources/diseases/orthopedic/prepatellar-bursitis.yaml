# yaml-language-server: $schema=../../schema/disease.json
name: Prepatellar bursitis
synonyms:
  - housemaid's knee
  - kneecap bursitis
  - septic prepatellar bursitis
  - carpet layer's knee
icd10cm: [M70.4]
expected: 0.00012
ages: {"<15": 0.15, 15-44: 1.2, 45-64: 1.5, 65+: 0.9}
usual_ages: {from: 21, to: 73}
sexes: {male: 3.5, female: 1}
urgency: routine
course: acute
broader: bursitis
risks:
  direct-blow: 15
  known-diabetes: 1.6
  known-gout: 5
  prolonged-kneeling: 300
  skin-break: 6
findings:
  abrasions: 0.18
  anterior-knee-pain: 0.62
  chills: 0.07
  course-days: 0.52
  course-hours: 0.2
  course-months: 0.08
  course-weeks: 0.2
  fever: 0.14
  fluctuant-swelling: 0.55
  gait-disturbance: 0.2
  gradual-onset: 0.28
  high-crp: 0.32
  high-esr: 0.25
  hot-joint: 0.3
  joint-stiffness: 0.16
  knee-pain: 0.8
  knee-pain-with-squatting: 0.48
  knee-swelling: 0.75
  leukocytosis: 0.2
  local-bruising: 0.1
  local-tenderness: 0.62
  low-grade-fever: 0.09
  nsaid-response: 0.18
  painful-mass: 0.28
  painless-mass: 0.12
  positive-wound-culture: 0.25
  prepatellar-swelling: 0.93
  reduced-joint-motion: 0.18
  skin-erythema: 0.52
  skin-fluid-collection: 0.35
  skin-induration: 0.12
  skin-tenderness: 0.4
  skin-warmth: 0.52
  soft-subcutaneous-lump: 0.22
  spreading-erythema: 0.17
  staphylococcus-aureus: 0.26
  sudden-onset: 0.22
  unable-to-bear-weight: 0.18
  urate-crystals: 0.05
  worse-with-use: 0.38
