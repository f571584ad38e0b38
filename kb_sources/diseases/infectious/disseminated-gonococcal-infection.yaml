# yaml-language-server: $schema=../../schema/disease.json
name: Disseminated gonococcal infection
synonyms: [arthritis-dermatitis syndrome, DGI, gonococcal arthritis, gonococcemia]
icd10cm: [A54.86, A54.4]
icd9cm: [{code: "098", share: 0.4}]
urgency: urgent
course: acute
causes:
  infective-endocarditis: 0.01
  septic-arthritis: 0.4
risks:
  high-risk-sex: 18
  known-lupus: 5
  postpartum: 2.5
  pregnancy: 2
  prior-sexually-transmitted-infection: 8
  recent-menses: 8
  sex-between-men: 4
findings:
  ankle-pain: 0.5
  bullae: 0.025
  cervical-motion-tenderness: 0.025
  chills: 0.2
  chlamydia: 0.2
  cloudy-synovial-fluid: 0.2
  course-days: 0.8
  course-hours: 0.2
  course-weeks: 0.025
  dysuria: 0.2
  elbow-pain: 0.2
  enthesitis: 0.025
  fatigue: 0.025
  fever: 0.5
  gonococcus: 0.8
  hand-joint-pain: 0.2
  high-crp: 0.8
  high-esr: 0.8
  high-fever: 0.025
  hip-pain: 0.025
  hot-joint: 0.5
  joint-effusion: 0.2
  joint-pain: 0.985
  joint-stiffness: 0.2
  joint-swelling: 0.5
  joint-tenderness: 0.5
  knee-pain: 0.5
  knee-swelling: 0.2
  leukocytosis: 0.5
  low-complement: 0.025
  low-grade-fever: 0.2
  maculopapular-rash: 0.2
  malaise: 0.5
  migratory-arthritis: 0.5
  monoarthritis: 0.2
  myalgia: 0.025
  neutrophilia: 0.2
  oligoarthritis: 0.2
  pain-on-passive-motion: 0.2
  palm-sole-rash: 0.025
  pelvic-pain: 0.025
  petechiae: 0.025
  pharyngeal-erythema: 0.025
  polyarthralgia: 0.8
  positive-blood-culture: 0.2
  puffy-fingers: 0.025
  purpura: 0.025
  purulent-cervical-discharge: 0.2
  purulent-synovial-fluid: 0.025
  pustular-rash: 0.8
  rash: 0.8
  reduced-joint-motion: 0.5
  sexually-active: 0.985
  shoulder-pain: 0.025
  skin-erythema: 0.025
  skin-warmth: 0.025
  sore-throat: 0.025
  sweating: 0.2
  synovial-bacteria: 0.2
  synovial-inflammatory: 0.5
  synovial-septic-range: 0.2
  tachycardia: 0.2
  tenosynovitis: 0.8
  unable-to-bear-weight: 0.2
  urethral-discharge: 0.2
  vaginal-discharge: 0.2
  vesicular-rash: 0.2
  worse-with-use: 0.025
  wrist-pain: 0.5
