# yaml-language-server: $schema=../../schema/disease.json
name: Pyomyositis
synonyms:
  - tropical pyomyositis
  - muscle abscess
  - bacterial myositis
  - intramuscular abscess
mondo: MONDO:0019168
icd10cm: [M60.0]
expected: 0.000025
ages: {"<15": 1.6, 15-44: 1.1, 45-64: 0.9, 65+: 0.7}
usual_ages: {from: 3, to: 69}
sexes: {male: 2, female: 1}
urgency: urgent
course: acute
risks:
  injection-drug-use: 10
  known-diabetes: 3
  known-hiv: 8
  known-immunocompromise: 3
  recent-skin-infection: 5
  recent-trauma: 5
  strenuous-exercise: 4
  tropical-travel: 5
findings:
  anemia: 0.3
  anorexia: 0.29
  antibiotic-failure: 0.2
  arm-pain: 0.12
  back-pain: 0.12
  bacteria-isolated: 0.55
  buttock-pain: 0.17
  calf-pain: 0.14
  chills: 0.38
  course-days: 0.64
  course-hours: 0.06
  course-months: 0.03
  course-weeks: 0.27
  deep-soft-tissue-mass: 0.25
  fascial-thickening: 0.25
  fatigue: 0.25
  fever: 0.82
  fluctuant-swelling: 0.18
  gait-disturbance: 0.35
  gram-positive-cocci: 0.6
  gram-positive-rods: 0.02
  groin-pain: 0.12
  group-a-streptococcus: 0.08
  headache: 0.16
  high-ck: 0.22
  high-crp: 0.93
  high-esr: 0.88
  high-fever: 0.35
  high-procalcitonin: 0.4
  hip-pain: 0.28
  hypotension: 0.08
  leg-pain: 0.58
  leukocytosis: 0.75
  limb-swelling: 0.58
  local-tenderness: 0.5
  malaise: 0.45
  muscle-abscess: 0.85
  muscle-edema-mri: 0.82
  muscle-swelling: 0.68
  muscle-tenderness: 0.85
  myalgia: 0.72
  neutrophilia: 0.7
  pain-on-passive-stretch: 0.3
  painful-mass: 0.3
  positive-blood-culture: 0.3
  positive-wound-culture: 0.72
  reduced-joint-motion: 0.35
  severe-pain: 0.4
  shoulder-pain: 0.08
  skin-erythema: 0.32
  skin-induration: 0.35
  skin-warmth: 0.42
  staphylococcus-aureus: 0.68
  sweating: 0.15
  tachycardia: 0.48
  unable-to-bear-weight: 0.35
  subcutaneous-nodules: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  weight-loss: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
