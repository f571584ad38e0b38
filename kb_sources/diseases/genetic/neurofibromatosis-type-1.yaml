# yaml-language-server: $schema=../../schema/disease.json
name: Neurofibromatosis type 1
synonyms: [NF1, von Recklinghausen disease, peripheral neurofibromatosis]
mondo: MONDO:0018975
icd10cm: [Q85.01, Q85.00]
expected: 0.000025
ages: {"<15": 2.5, 15-44: 1.2, 45-64: 0.5, 65+: 0.2}
usual_ages: {from: 0.5, to: 42}
urgency: routine
course: chronic
risks:
  family-similar-illness: 12
  known-neurocutaneous-syndrome: 200
findings:
  back-pain: 0.12
  bone-bowing: 0.06
  cafe-au-lait-spots: 0.94
  chest-wall-deformity: 0.15
  course-days: 0.02
  course-months: 0.92
  course-weeks: 0.06
  developmental-delay: 0.2
  early-puberty: 0.03
  elevated-blood-pressure: 0.14
  facial-swelling: 0.08
  glial-tumor-histology: 0.1
  headache: 0.25
  high-metanephrines: 0.02
  hyperactivity: 0.22
  intradural-mass: 0.08
  learning-difficulty: 0.45
  limb-overgrowth: 0.06
  lisch-nodules: 0.65
  macrocephaly: 0.32
  nerve-sheath-mass: 0.42
  neurofibromas: 0.72
  nf1-mutation: 0.92
  optic-nerve-enhancement: 0.12
  painful-mass: 0.15
  painless-mass: 0.35
  paresthesia: 0.12
  poor-concentration: 0.3
  proptosis: 0.06
  pruritus: 0.14
  ptosis: 0.07
  renal-artery-narrowing: 0.02
  s100-positive: 0.52
  scoliosis: 0.25
  seizure: 0.06
  short-stature: 0.25
  skin-nodule: 0.55
  skinfold-freckling: 0.78
  slow-growing-mass: 0.35
  soft-subcutaneous-lump: 0.35
  speech-delay: 0.2
  subcutaneous-nodules: 0.42
  symptoms-since-childhood: 0.75
  vision-loss: 0.1
  wavy-spindle-cells: 0.55
  absent-puberty: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  ataxia: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hearing-loss: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  knock-knees: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  memory-loss: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  tall-stature: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  undescended-testis: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  abnormal-electroretinogram: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  cataract: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  joint-stiffness: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  kyphosis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
