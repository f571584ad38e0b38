# yaml-language-server: $schema=../../schema/disease.json
name: Turner syndrome
synonyms: [monosomy X, "45,X syndrome", Ullrich-Turner syndrome, Turner's syndrome, mosaic Turner syndrome]
mondo: MONDO:0019499
icd10cm: [Q96]
expected: 0.000008
ages: {"<15": 3, 15-44: 1.2, 45-64: 0.15, 65+: 0.04}
usual_ages: {from: 0, to: 26}
sex: female
urgency: routine
course: chronic
causes:
  coarctation-of-the-aorta: 0.1
  hashimoto-thyroiditis: 0.25
findings:
  abnormal-glucose-tolerance: 0.18
  absent-puberty: 0.58
  amenorrhea: 0.65
  aortic-narrowing: 0.11
  bicuspid-aortic-valve: 0.25
  congenital-lymphedema: 0.27
  course-months: 0.94
  cubitus-valgus: 0.5
  delayed-bone-age: 0.52
  dysmorphic-features: 0.6
  elevated-blood-pressure: 0.2
  epicanthal-folds: 0.2
  eye-misalignment: 0.18
  growth-delay: 0.72
  hearing-loss: 0.27
  heart-murmur: 0.2
  high-arched-palate: 0.42
  high-gonadotropins: 0.82
  high-transaminases: 0.2
  high-tsh: 0.22
  increased-nuchal-translucency: 0.2
  infertility: 0.25
  irregular-menses: 0.1
  learning-difficulty: 0.25
  low-amh: 0.68
  low-birth-weight: 0.25
  low-bone-density: 0.35
  low-estradiol: 0.68
  low-set-ears: 0.35
  many-moles: 0.32
  monosomy-x: 0.95
  overweight: 0.3
  primary-amenorrhea: 0.52
  ptosis: 0.12
  recurrent-ear-infections: 0.42
  renal-malformation: 0.28
  scoliosis: 0.15
  shield-chest: 0.48
  short-fingers: 0.35
  short-stature: 0.92
  small-chin: 0.35
  small-ovaries: 0.75
  sparse-body-hair: 0.3
  streak-gonads: 0.45
  thoracic-aortic-dilation: 0.15
  thyroid-peroxidase-antibody: 0.3
  webbed-neck: 0.42
  fetal-growth-restriction: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  anxiety: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  fatty-liver: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  knock-knees: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  kyphosis: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  obesity: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  ecg-long-qt: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  flat-feet: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hair-loss: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  high-insulin: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  nipple-retraction: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  vitiligo: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
