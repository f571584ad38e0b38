# yaml-language-server: $schema=../../schema/disease.json
name: Secondary syphilis
synonyms:
  - secondary lues
  - syphilitic rash
  - second-stage syphilis
  - lues maligna
mondo: MONDO:0002897
icd10cm: [A51.3, A51.4]
expected: 0.00006
ages: {"<15": 0.02, 15-44: 2.2, 45-64: 0.9, 65+: 0.12}
usual_ages: {from: 19, to: 57}
sexes: {male: 4, female: 1}
urgency: urgent
course: acute
broader: syphilis
risks:
  high-risk-sex: 18
  known-hiv: 30
  prior-sexually-transmitted-infection: 7
  sex-between-men: 30
  sexually-active: 2.5
findings:
  annular-lesions: 0.07
  anorexia: 0.14
  arm-rash: 0.45
  blurred-vision: 0.06
  bone-pain: 0.04
  cervical-lymphadenopathy: 0.35
  chronic-inflammatory-infiltrate: 0.4
  collarette-scale: 0.22
  condylomata-lata: 0.17
  course-days: 0.22
  course-hours: 0.02
  course-months: 0.2
  course-weeks: 0.56
  epitrochlear-lymphadenopathy: 0.15
  facial-rash: 0.22
  fatigue: 0.38
  fever: 0.32
  flu-like-illness: 0.15
  generalized-lymphadenopathy: 0.48
  generalized-rash: 0.58
  hair-loss: 0.12
  headache: 0.25
  high-alkaline-phosphatase: 0.2
  high-crp: 0.45
  high-esr: 0.48
  high-transaminases: 0.18
  hiv-test: 0.25
  hyperpigmented-patches: 0.17
  inguinal-lymphadenopathy: 0.35
  itchy-rash: 0.2
  jaundice: 0.03
  joint-pain: 0.16
  leg-rash: 0.4
  lichenoid-infiltrate: 0.25
  maculopapular-rash: 0.72
  malaise: 0.42
  myalgia: 0.22
  night-sweats: 0.12
  nonitchy-rash: 0.58
  nontreponemal-test: 0.95
  oral-ulcers: 0.17
  oral-white-patch: 0.15
  painless-genital-ulcer: 0.22
  painless-lymphadenopathy: 0.42
  palm-sole-rash: 0.62
  papules: 0.48
  patchy-hair-loss: 0.1
  pharyngeal-erythema: 0.15
  proteinuria: 0.06
  psoriasiform-hyperplasia: 0.22
  rash: 0.9
  scaly-rash: 0.35
  skin-erythema: 0.22
  skin-nodule: 0.08
  skin-plaques: 0.2
  skin-ulcer: 0.05
  sore-throat: 0.28
  symptoms-resolved: 0.12
  tissue-spirochetes: 0.48
  treponemal-test: 0.95
  truncal-rash: 0.68
  uveitis: 0.05
  weight-loss: 0.17
