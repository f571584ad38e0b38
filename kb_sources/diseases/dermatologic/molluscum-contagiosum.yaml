# yaml-language-server: $schema=../../schema/disease.json
name: Molluscum contagiosum
synonyms:
  - molluscum
  - water warts
  - mollusca
  - molluscum contagiosum virus infection
mondo: MONDO:0005855
icd10cm: [B08.1]
expected: 0.00008
ages: {"<15": 6, 15-44: 0.7, 45-64: 0.1, 65+: 0.04}
usual_ages: {from: 1, to: 30}
urgency: routine
course: chronic
risks:
  daycare-contact: 2.5
  high-risk-sex: 2.5
  known-eczema: 3
  known-hiv: 8
  known-immunocompromise: 3
  sick-contact: 2
  swimming: 3
findings:
  arm-rash: 0.35
  central-punctum: 0.15
  cheesy-skin-discharge: 0.15
  course-days: 0.1
  course-months: 0.42
  course-weeks: 0.48
  eczematous-rash: 0.22
  excoriations: 0.12
  eyelid-lump: 0.04
  facial-rash: 0.22
  flesh-colored-papules: 0.88
  flexural-rash: 0.18
  genital-papillomas: 0.04
  gradual-onset: 0.45
  groin-rash: 0.14
  intertriginous-rash: 0.22
  itchy-contacts: 0.07
  itchy-rash: 0.28
  koebner-phenomenon: 0.1
  leg-rash: 0.32
  low-cd4-count: 0.04
  molluscum-bodies: 0.95
  nonitchy-rash: 0.5
  painless-mass: 0.15
  papules: 0.92
  pearly-papule: 0.4
  progressive-course: 0.25
  pruritus: 0.3
  pustular-rash: 0.07
  skin-erythema: 0.15
  skin-growth: 0.35
  skin-nodule: 0.08
  truncal-rash: 0.55
  umbilicated-lesions: 0.88
