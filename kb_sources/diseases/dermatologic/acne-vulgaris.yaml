# yaml-language-server: $schema=../../schema/disease.json
name: Acne vulgaris
synonyms:
  - common acne
  - zits
  - teenage acne
  - comedonal acne
  - nodulocystic acne
  - pimples
  - cystic acne
  - acne conglobata
  - acne
mondo: MONDO:0011438
icd10cm: [L70]
expected: 0.0002
ages: {"<15": 0.6, 15-44: 2, 45-64: 0.15, 65+: 0.02}
usual_ages: {from: 12, to: 36}
sexes: {male: 1, female: 1.3}
urgency: routine
course: chronic
risks:
  androgen-use: 6
  corticosteroid-use: 2
  family-similar-illness: 2
  known-polycystic-ovaries: 4
  lithium-use: 3
  progestin-use: 2
  retinoid-use: 10
findings:
  acne: 0.95
  antibiotic-failure: 0.1
  anxiety: 0.1
  arm-rash: 0.08
  atrophic-scars: 0.25
  central-facial-erythema: 0.1
  comedonal-lesions: 0.8
  course-days: 0.03
  course-months: 0.83
  course-weeks: 0.14
  depressed-mood: 0.08
  episodic-course: 0.15
  excoriations: 0.1
  facial-papulopustules: 0.8
  facial-rash: 0.85
  follicular-pustules: 0.12
  gradual-onset: 0.7
  high-androgens: 0.08
  hirsutism: 0.04
  hyperpigmented-patches: 0.25
  irregular-menses: 0.06
  nodulocystic-acne: 0.25
  nonitchy-rash: 0.3
  oily-skin: 0.6
  painful-rash: 0.15
  painful-skin-lump: 0.15
  papules: 0.65
  premenstrual-symptoms: 0.15
  progressive-course: 0.35
  pruritus: 0.1
  pustular-rash: 0.6
  raised-scar: 0.04
  recurrent-rash: 0.4
  skin-crusting: 0.08
  skin-cyst: 0.08
  skin-erythema: 0.2
  skin-nodule: 0.15
  skin-tenderness: 0.15
  social-fear: 0.08
  social-withdrawal: 0.06
  truncal-rash: 0.45
  worse-with-stress: 0.25
