# yaml-language-server: $schema=../../schema/disease.json
name: Alkaptonuria
synonyms: [endogenous ochronosis, ochronotic arthropathy, black urine disease, homogentisic acid oxidase deficiency]
mondo: MONDO:0008753
icd10cm: [E70.29]
expected: 0.000001
ages: {"<15": 0.5, 15-44: 0.6, 45-64: 1.8, 65+: 1.2}
usual_ages: {from: 1, to: 66}
urgency: routine
course: chronic
risks:
  consanguinity: 15
  family-similar-illness: 5
findings:
  abnormal-organic-acids: 0.6
  back-stiffness: 0.58
  blue-sclerae: 0.25
  course-months: 0.95
  dark-urine: 0.72
  disc-degeneration: 0.72
  echo-aortic-stenosis: 0.2
  exertional-dyspnea: 0.12
  gait-disturbance: 0.3
  gradual-onset: 0.6
  hearing-loss: 0.08
  height-loss: 0.18
  high-homogentisic-acid: 0.95
  hip-pain: 0.42
  hyperpigmentation: 0.48
  hyperpigmented-patches: 0.3
  joint-effusion: 0.2
  joint-pain: 0.8
  joint-space-narrowing: 0.62
  joint-stiffness: 0.48
  knee-pain: 0.58
  kyphosis: 0.27
  low-back-pain: 0.72
  low-bone-density: 0.25
  ochronosis: 0.78
  osteophytes: 0.48
  posterior-ankle-pain: 0.1
  progressive-course: 0.55
  reduced-joint-motion: 0.48
  reduced-spinal-mobility: 0.55
  shoulder-pain: 0.3
  soft-tissue-calcification: 0.48
  subchondral-sclerosis: 0.3
  symptoms-since-childhood: 0.5
  systolic-ejection-murmur: 0.18
  tendon-discontinuity: 0.1
  urinary-stone-on-imaging: 0.18
  urine-darkens-on-standing: 0.82
  urine-reducing-substances: 0.4
  aminoaciduria: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  amyloid-deposits: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  echo-mitral-regurgitation: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  high-eye-pressure: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  scoliosis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
