# yaml-language-server: $schema=../../schema/disease.json
name: Morbilliform drug eruption
synonyms:
  - exanthematous drug eruption
  - maculopapular drug eruption
  - drug exanthem
  - amoxicillin rash
  - allergic drug rash
icd10cm: [L27.0]
expected: 0.0006
ages: {"<15": 1.1, 15-44: 0.9, 45-64: 1, 65+: 1.2}
usual_ages: {from: 3, to: 81}
sexes: {male: 0.75, female: 1}
urgency: routine
course: acute
broader: drug-eruption
risks:
  anticonvulsant-use: 4
  beta-lactam-use: 18
  iodinated-contrast: 4
  known-hiv: 4
  nsaid-use: 1.4
  recent-antibiotics: 12
  recent-hospitalization: 2.5
  sulfonamide-use: 18
  urate-lowering-drug-use: 3
findings:
  arm-rash: 0.62
  course-days: 0.6
  course-hours: 0.35
  course-weeks: 0.05
  desquamation: 0.12
  eosinophilia: 0.27
  erythematous-patches: 0.48
  excoriations: 0.14
  facial-rash: 0.22
  facial-swelling: 0.05
  fatigue: 0.1
  fever: 0.23
  flexural-rash: 0.08
  generalized-rash: 0.72
  hand-rash: 0.1
  high-crp: 0.22
  high-transaminases: 0.07
  insomnia: 0.08
  interface-dermatitis: 0.48
  intertriginous-rash: 0.08
  itchy-rash: 0.75
  leg-rash: 0.58
  leukocytosis: 0.14
  low-grade-fever: 0.22
  maculopapular-rash: 0.92
  malaise: 0.17
  new-medication: 0.9
  nonitchy-rash: 0.15
  palm-sole-rash: 0.07
  papules: 0.52
  progressive-course: 0.25
  pruritus: 0.76
  purpura: 0.05
  rash: 0.95
  rash-after-aminopenicillin: 0.32
  rash-spreading-from-trunk: 0.58
  skin-burning: 0.11
  skin-erythema: 0.28
  skin-warmth: 0.14
  spongiosis: 0.32
  sudden-onset: 0.48
  tissue-eosinophilia: 0.5
  truncal-rash: 0.88
  urticaria: 0.11
