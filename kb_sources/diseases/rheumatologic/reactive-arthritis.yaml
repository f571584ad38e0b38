# yaml-language-server: $schema=../../schema/disease.json
name: Reactive arthritis
synonyms: [post-dysenteric arthritis, Reiter syndrome]
mondo: MONDO:0017376
icd10cm: [M02.1, M02.3, M02.8, M02.9]
icd9cm: ["099.3", "711.1"]
expected: 0.00002
ages: {"<15": 0.5, 15-44: 1.6, 45-64: 0.5, 65+: 0.15}
sexes: {male: 1, female: 0.4}
urgency: routine
course: acute
risks:
  family-spondylitis: 11
  high-risk-sex: 6
  known-hiv: 3
  prior-sexually-transmitted-infection: 7
  recent-diarrheal-illness: 50
  recent-infection: 7
  sexually-active: 1.6
findings:
  anemia: 0.2
  ankle-pain: 0.5
  back-stiffness: 0.025
  balanitis: 0.2
  bloody-diarrhea: 0.025
  blurred-vision: 0.025
  buttock-pain: 0.025
  chlamydia: 0.2
  cloudy-synovial-fluid: 0.2
  course-days: 0.5
  course-months: 0.025
  course-weeks: 0.5
  dactylitis: 0.2
  diarrhea: 0.2
  dry-eyes: 0.025
  dysuria: 0.5
  enthesitis: 0.5
  erythema-nodosum: 0.025
  eye-pain: 0.2
  fatigue: 0.2
  fever: 0.2
  foot-pain: 0.5
  gait-disturbance: 0.025
  high-crp: 0.8
  high-esr: 0.8
  hip-pain: 0.025
  hla-b27: 0.5
  hot-joint: 0.2
  inflammatory-back-pain: 0.2
  joint-effusion: 0.5
  joint-pain: 0.985
  joint-stiffness: 0.2
  joint-swelling: 0.8
  joint-tenderness: 0.5
  keratoderma-blennorrhagicum: 0.2
  knee-pain: 0.8
  knee-swelling: 0.5
  lacrimation: 0.2
  leukocytosis: 0.2
  low-back-pain: 0.5
  low-grade-fever: 0.2
  malaise: 0.5
  marked-esr: 0.2
  migratory-arthritis: 0.025
  monoarthritis: 0.2
  morning-stiffness: 0.2
  nsaid-response: 0.2
  oligoarthritis: 0.8
  onycholysis: 0.025
  oral-ulcers: 0.2
  pain-on-passive-motion: 0.2
  painless-genital-ulcer: 0.025
  photophobia: 0.025
  polyarthralgia: 0.2
  psoriatic-plaques: 0.025
  pustular-rash: 0.025
  recent-antibiotics: 0.2
  red-eye: 0.5
  reduced-joint-motion: 0.2
  sacroiliac-tenderness: 0.2
  sacroiliitis: 0.025
  salmonella: 0.025
  skin-warmth: 0.025
  sterile-pyuria: 0.2
  stool-pathogen: 0.025
  synovial-inflammatory: 0.8
  tenosynovitis: 0.025
  unable-to-bear-weight: 0.2
  urethral-discharge: 0.2
  urinary-frequency: 0.025
  uveitis: 0.2
  vaginal-discharge: 0.025
  wrist-pain: 0.2
