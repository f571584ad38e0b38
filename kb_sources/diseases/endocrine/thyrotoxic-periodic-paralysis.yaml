# yaml-language-server: $schema=../../schema/disease.json
name: Thyrotoxic periodic paralysis
synonyms: [thyrotoxic hypokalemic periodic paralysis, thyrotoxic hypokalemic paralysis, thyrotoxic paralysis]
mondo: MONDO:0019201
icd10cm: [G72.3]
expected: 0.000006
ages: {"<15": 0.05, 15-44: 2, 45-64: 0.4, 65+: 0.05}
usual_ages: {from: 20, to: 50}
sexes: {male: 20, female: 1}
urgency: emergency
course: relapsing
broader: hyperthyroidism
risks:
  asian-ancestry: 10
  known-hyperthyroidism: 25
  carbohydrate-load: 60
  strenuous-exercise: 6
  alcohol-binge: 3
  corticosteroid-use: 2
findings:
  anxiety: 0.22
  areflexia: 0.25
  arm-weakness: 0.52
  course-days: 0.1
  course-hours: 0.88
  course-weeks: 0.02
  ecg-av-block: 0.15
  ecg-long-qt: 0.32
  ecg-st-depression: 0.2
  ecg-u-waves: 0.55
  elevated-blood-pressure: 0.35
  episodic-course: 0.55
  episodic-paralysis: 0.75
  fall: 0.15
  fatigue: 0.36
  generalized-weakness: 0.45
  goiter: 0.48
  heat-intolerance: 0.32
  high-ck: 0.38
  high-radioiodine-uptake: 0.7
  high-thyroid-hormone: 0.95
  hypervascular-thyroid: 0.6
  hypokalemia: 0.95
  hypomagnesemia: 0.35
  hypophosphatemia: 0.52
  hyporeflexia: 0.65
  hypotonia: 0.35
  leg-weakness: 0.92
  low-tsh: 0.95
  muscle-cramps: 0.22
  myalgia: 0.35
  palpitations: 0.45
  proptosis: 0.12
  proximal-weakness: 0.75
  respiratory-muscle-weakness: 0.04
  sudden-onset: 0.72
  sweating: 0.27
  symmetric-limb-weakness: 0.75
  symptoms-resolved: 0.55
  symptoms-worse-at-night: 0.35
  tachycardia: 0.62
  thyroid-peroxidase-antibody: 0.5
  tremor: 0.42
  tsh-receptor-antibody: 0.72
  unable-to-walk: 0.6
  ventricular-arrhythmia: 0.04
  warm-moist-skin: 0.3
  weight-loss: 0.45
  wide-pulse-pressure: 0.25
  worse-in-morning: 0.4
  obesity: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  constipation: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  urinary-retention: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
