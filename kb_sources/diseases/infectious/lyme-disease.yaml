# yaml-language-server: $schema=../../schema/disease.json
name: Lyme disease
synonyms:
  - Borrelia burgdorferi infection
  - Lyme arthritis
  - Lyme borreliosis
  - Lyme carditis
  - neuroborreliosis
mondo: MONDO:0019632
icd10cm: [A69.2]
icd9cm: ["088.81"]
urgency: urgent
course: acute
causes:
  complete-heart-block: 0.007
  meningitis: 0.03
  myocarditis: 0.01
risks:
  animal-contact: 1.5
  lyme-endemic-area: 70
  outdoor-exposure: 35
  recent-travel: 2
  tick-bite: 150
findings:
  altered-taste: 0.025
  ankle-pain: 0.025
  axillary-lymphadenopathy: 0.025
  bradycardia: 0.2
  cannon-waves: 0.025
  chest-pain: 0.025
  chills: 0.2
  cloudy-synovial-fluid: 0.025
  course-days: 0.5
  course-months: 0.2
  course-weeks: 0.5
  cranial-nerve-palsy: 0.025
  csf-high-protein: 0.025
  csf-pleocytosis: 0.025
  dizziness: 0.2
  dyspnea: 0.025
  ecg-av-block: 0.2
  ecg-complete-heart-block: 0.025
  erythema-migrans: 0.8
  facial-weakness: 0.2
  fatigue: 0.8
  fever: 0.5
  flu-like-illness: 0.2
  foot-drop: 0.025
  generalized-weakness: 0.025
  gradual-onset: 0.025
  headache: 0.5
  high-crp: 0.2
  high-esr: 0.5
  high-transaminases: 0.2
  hot-joint: 0.025
  hyperacusis: 0.025
  inguinal-lymphadenopathy: 0.025
  irregular-pulse: 0.025
  joint-effusion: 0.2
  joint-pain: 0.5
  joint-stiffness: 0.025
  joint-tenderness: 0.2
  knee-pain: 0.2
  knee-swelling: 0.2
  low-grade-fever: 0.2
  lyme-serology: 0.5
  lymphadenopathy: 0.2
  malaise: 0.5
  memory-loss: 0.025
  migratory-arthritis: 0.2
  monoarthritis: 0.2
  myalgia: 0.5
  neck-pain: 0.025
  neck-stiffness: 0.2
  oligoarthritis: 0.025
  palpitations: 0.025
  paresthesia: 0.2
  peripheral-facial-palsy: 0.2
  peripheral-neuropathy: 0.025
  photophobia: 0.025
  polyarthralgia: 0.025
  poor-concentration: 0.025
  presyncope: 0.025
  pruritus: 0.025
  radicular-pain: 0.025
  rash: 0.8
  recurrent-joint-attacks: 0.025
  red-eye: 0.025
  reduced-joint-motion: 0.025
  skin-erythema: 0.2
  skin-warmth: 0.2
  spreading-erythema: 0.2
  syncope: 0.025
  syncope-without-warning: 0.025
  synovial-inflammatory: 0.2
  unable-to-bear-weight: 0.025
