# yaml-language-server: $schema=../../schema/disease.json
name: Disseminated gonococcal infection
synonyms: [arthritis-dermatitis syndrome, DGI, disseminated gonorrhea, gonococcal arthritis, gonococcemia]
icd10cm: [A54.86, A54.4]
icd9cm: [{code: "098", share: 0.4}]
expected: 0.000008
ages: {"<15": 0.05, 15-44: 2.2, 45-64: 0.5, 65+: 0.1}
usual_ages: {from: 17, to: 58}
urgency: urgent
course: acute
broader: gonorrhea
causes:
  infective-endocarditis: 0.01
  septic-arthritis: 0.4
risks:
  anal-intercourse: 3
  high-risk-sex: 18
  known-lupus: 5
  postpartum: 2.5
  pregnancy: 2
  prior-sexually-transmitted-infection: 8
  recent-menses: 8
  sex-between-men: 4
findings:
  acral-rash: 0.28
  ankle-pain: 0.42
  anorexia: 0.15
  bullae: 0.03
  cervical-motion-tenderness: 0.03
  chills: 0.25
  chlamydia: 0.17
  cloudy-synovial-fluid: 0.17
  course-days: 0.7
  course-hours: 0.15
  course-weeks: 0.15
  dysuria: 0.17
  elbow-pain: 0.17
  enthesitis: 0.03
  fatigue: 0.25
  fever: 0.55
  gonococcus: 0.85
  gram-negative-diplococci: 0.25
  hand-joint-pain: 0.17
  hand-swelling: 0.22
  high-crp: 0.66
  high-esr: 0.66
  high-fever: 0.03
  hip-pain: 0.03
  hot-joint: 0.42
  joint-effusion: 0.17
  joint-pain: 0.88
  joint-stiffness: 0.17
  joint-swelling: 0.42
  joint-tenderness: 0.42
  knee-pain: 0.42
  knee-swelling: 0.17
  leukocytosis: 0.42
  low-complement: 0.03
  low-grade-fever: 0.17
  maculopapular-rash: 0.17
  malaise: 0.42
  migratory-arthritis: 0.42
  monoarthritis: 0.17
  myalgia: 0.17
  neutrophilia: 0.17
  nonitchy-rash: 0.25
  oligoarthritis: 0.17
  pain-on-passive-motion: 0.17
  palm-sole-rash: 0.12
  papules: 0.35
  pelvic-pain: 0.03
  petechiae: 0.12
  pharyngeal-erythema: 0.03
  polyarthralgia: 0.66
  positive-blood-culture: 0.17
  puffy-fingers: 0.03
  purpura: 0.1
  purulent-cervical-discharge: 0.17
  purulent-synovial-fluid: 0.03
  pustular-rash: 0.52
  rash: 0.66
  reduced-joint-motion: 0.42
  sexually-active: 0.88
  shoulder-pain: 0.03
  skin-erythema: 0.28
  skin-warmth: 0.22
  sore-throat: 0.03
  sweating: 0.17
  synovial-bacteria: 0.17
  synovial-inflammatory: 0.42
  synovial-septic-range: 0.17
  tachycardia: 0.17
  tenosynovitis: 0.66
  unable-to-bear-weight: 0.17
  urethral-discharge: 0.17
  vaginal-discharge: 0.17
  vesicular-rash: 0.17
  worse-with-use: 0.25
  wrist-pain: 0.42
  wrist-swelling: 0.25
