# yaml-language-server: $schema=../../schema/disease.json
name: Diaper dermatitis
synonyms:
  - irritant diaper rash
  - napkin dermatitis
  - nappy rash
  - incontinence-associated dermatitis
  - diaper rash
icd10cm: [L22]
expected: 0.00035
ages: {"<15": 10, 15-44: 0.01, 45-64: 0.02, 65+: 0.2}
usual_ages: {from: 0.05, to: 2.3}
urgency: routine
course: acute
broader: contact-dermatitis
causes:
  cutaneous-candidiasis: 0.25
risks:
  formula-fed: 2
  recent-antibiotics: 2.5
  recent-diarrheal-illness: 5
  teeth-erupting: 2
findings:
  bleeding-skin-lesion: 0.04
  buttock-leg-rash: 0.35
  candida: 0.2
  course-days: 0.66
  course-hours: 0.17
  course-months: 0.03
  course-weeks: 0.14
  crying-spells: 0.22
  desquamation: 0.12
  diaper-rash: 0.95
  diarrhea: 0.3
  dysuria: 0.05
  erythematous-patches: 0.7
  fecal-incontinence: 0.05
  fragmented-sleep: 0.14
  fussiness: 0.5
  genital-ulcer: 0.04
  groin-rash: 0.45
  inconsolable-crying: 0.08
  intertriginous-rash: 0.06
  painful-defecation: 0.07
  painful-rash: 0.25
  papules: 0.35
  pruritus: 0.12
  rash-at-contact-site: 0.15
  recurrent-rash: 0.25
  satellite-lesions: 0.12
  scaly-rash: 0.2
  scrotal-erythema: 0.15
  skin-burning: 0.1
  skin-erosions: 0.22
  skin-erythema: 0.75
  skin-fissures: 0.06
  skin-maceration: 0.25
  skin-plaques: 0.12
  skin-tenderness: 0.25
  skin-ulcer: 0.03
  skin-warmth: 0.08
  urinary-incontinence: 0.06
  vulvar-erythema: 0.18
  weeping-rash: 0.08
