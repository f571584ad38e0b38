# yaml-language-server: $schema=../../schema/disease.json
name: Reactive arthritis
synonyms: [post-dysenteric arthritis, Reiter syndrome, Reiter's syndrome]
mondo: MONDO:0017376
icd10cm: [M02.1, M02.3, M02.8, M02.9]
icd9cm: ["099.3", "711.1"]
expected: 0.00002
ages: {"<15": 0.3, 15-44: 2, 45-64: 0.5, 65+: 0.15}
usual_ages: {from: 15, to: 54}
sexes: {male: 2.5, female: 1}
urgency: routine
course: acute
causes:
  anterior-uveitis: 0.1
  balanitis: 0.12
risks:
  family-spondylitis: 11
  high-risk-sex: 6
  known-hiv: 3
  prior-sexually-transmitted-infection: 7
  recent-diarrheal-illness: 50
  recent-infection: 7
  sexually-active: 1.6
findings:
  anemia: 0.17
  ankle-pain: 0.42
  ankle-swelling-one-side: 0.22
  back-stiffness: 0.03
  balanitis: 0.17
  bilateral-red-eyes: 0.24
  bloody-diarrhea: 0.03
  blurred-vision: 0.03
  buttock-pain: 0.15
  campylobacter: 0.05
  chlamydia: 0.17
  cloudy-synovial-fluid: 0.17
  course-days: 0.42
  course-hours: 0.05
  course-months: 0.1
  course-weeks: 0.43
  dactylitis: 0.17
  diarrhea: 0.25
  dysuria: 0.3
  enthesitis: 0.42
  eye-discharge: 0.14
  eye-irritation: 0.2
  eye-pain: 0.17
  fatigue: 0.17
  fever: 0.17
  foot-pain: 0.42
  gait-disturbance: 0.3
  high-crp: 0.66
  high-esr: 0.66
  hla-b27: 0.42
  hot-joint: 0.17
  inflammatory-back-pain: 0.17
  joint-effusion: 0.42
  joint-pain: 0.95
  joint-stiffness: 0.17
  joint-swelling: 0.66
  joint-tenderness: 0.42
  keratoderma-blennorrhagicum: 0.1
  knee-pain: 0.66
  knee-swelling: 0.42
  lacrimation: 0.17
  leukocytosis: 0.17
  low-back-pain: 0.42
  low-grade-fever: 0.17
  malaise: 0.42
  migratory-arthritis: 0.03
  monoarthritis: 0.17
  morning-stiffness: 0.35
  nsaid-response: 0.17
  oligoarthritis: 0.66
  oral-ulcers: 0.17
  painless-genital-ulcer: 0.03
  palmoplantar-keratoderma: 0.07
  palmoplantar-pustules: 0.06
  photophobia: 0.03
  plantar-heel-pain: 0.24
  polyarthralgia: 0.17
  posterior-ankle-pain: 0.2
  pustular-rash: 0.06
  recent-antibiotics: 0.17
  red-eye: 0.42
  reduced-joint-motion: 0.17
  sacroiliac-tenderness: 0.17
  sacroiliitis: 0.12
  salmonella: 0.03
  shigella: 0.02
  skin-warmth: 0.3
  sterile-pyuria: 0.17
  stool-pathogen: 0.05
  synovial-inflammatory: 0.66
  tenosynovitis: 0.03
  unable-to-bear-weight: 0.17
  urethral-discharge: 0.17
  urinary-frequency: 0.1
  uveitis: 0.17
  weight-loss: 0.1
  wrist-pain: 0.17
  yersinia-enterocolitica: 0.02
  abdominal-pain: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  echo-aortic-regurgitation: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
