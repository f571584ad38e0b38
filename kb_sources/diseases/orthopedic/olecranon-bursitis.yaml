# yaml-language-server: $schema=../../schema/disease.json
name: Olecranon bursitis
synonyms:
  - student's elbow
  - elbow bursitis
  - septic olecranon bursitis
  - Popeye elbow
mondo: MONDO:0001557
icd10cm: [M70.2]
expected: 0.00025
ages: {"<15": 0.08, 15-44: 1, 45-64: 1.6, 65+: 1.3}
usual_ages: {from: 25, to: 78}
sexes: {male: 4, female: 1}
urgency: routine
course: acute
broader: bursitis
risks:
  direct-blow: 20
  heavy-alcohol-use: 2
  known-gout: 6
  known-rheumatoid-arthritis: 4
  limb-compression: 50
  on-dialysis: 4
  repetitive-strain: 2
  skin-break: 6
findings:
  abrasions: 0.16
  chills: 0.06
  course-days: 0.5
  course-hours: 0.2
  course-months: 0.08
  course-weeks: 0.22
  cystic-mass: 0.15
  draining-sinus: 0.04
  elbow-pain: 0.62
  fever: 0.12
  fluctuant-swelling: 0.62
  gradual-onset: 0.3
  high-crp: 0.28
  high-esr: 0.22
  hot-joint: 0.25
  joint-stiffness: 0.1
  joint-swelling: 0.42
  leukocytosis: 0.16
  limb-swelling: 0.38
  local-bruising: 0.08
  local-tenderness: 0.55
  low-grade-fever: 0.08
  mobile-mass: 0.1
  nsaid-response: 0.15
  olecranon-swelling: 0.95
  painful-mass: 0.28
  painless-mass: 0.22
  positive-wound-culture: 0.2
  reduced-joint-motion: 0.14
  skin-erythema: 0.45
  skin-fluid-collection: 0.35
  skin-induration: 0.1
  skin-tenderness: 0.35
  skin-warmth: 0.45
  soft-subcutaneous-lump: 0.3
  spreading-erythema: 0.14
  staphylococcus-aureus: 0.2
  sudden-onset: 0.22
  urate-crystals: 0.07
  worse-with-use: 0.18
