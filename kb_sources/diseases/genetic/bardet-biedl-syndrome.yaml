# yaml-language-server: $schema=../../schema/disease.json
name: Bardet-Biedl syndrome
synonyms: [Laurence-Moon-Bardet-Biedl syndrome, Laurence-Moon-Biedl syndrome, Biedl-Bardet syndrome]
mondo: MONDO:0015229
icd10cm: [Q87.83]
expected: 0.0000005
ages: {"<15": 2.8, 15-44: 1.4, 45-64: 0.12, 65+: 0.02}
usual_ages: {from: 2, to: 40}
urgency: routine
course: chronic
causes:
  chronic-kidney-disease: 0.38
  retinitis-pigmentosa: 0.8
risks:
  consanguinity: 22
  family-similar-illness: 10
findings:
  abnormal-electroretinogram: 0.28
  absent-puberty: 0.2
  attenuated-retinal-vessels: 0.35
  bone-spicule-pigment: 0.58
  central-obesity: 0.52
  course-days: 0.04
  course-hours: 0.02
  course-months: 0.88
  course-weeks: 0.06
  developmental-delay: 0.52
  elevated-blood-pressure: 0.27
  fused-digits: 0.13
  germline-variant: 0.48
  gradual-vision-loss: 0.58
  high-creatinine: 0.4
  hyperglycemia: 0.2
  hyperphagia: 0.22
  intellectual-disability: 0.55
  learning-difficulty: 0.42
  micropenis: 0.35
  multiple-renal-cysts: 0.2
  night-blindness: 0.62
  nystagmus: 0.17
  obesity: 0.88
  optic-disc-pallor: 0.32
  polydactyly: 0.82
  polyuria: 0.2
  reduced-visual-acuity: 0.65
  renal-malformation: 0.3
  short-fingers: 0.28
  symptoms-since-childhood: 0.62
  undescended-testis: 0.15
  high-arched-palate: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  high-transaminases: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  high-triglycerides: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  low-hdl: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  photophobia: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  anxiety: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  astigmatism: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  ataxia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  cataract: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  clubfoot: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  downslanting-eyes: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  emotional-lability: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  eye-misalignment: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  fatty-liver: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  flat-nasal-bridge: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hearing-loss: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hydronephrosis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hypertelorism: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  irregular-menses: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  joint-hypermobility: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  muscle-atrophy: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  otitis-media: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  seizure: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  spasticity: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  speech-delay: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
