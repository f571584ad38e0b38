# yaml-language-server: $schema=../../schema/disease.json
name: Acute allergic reaction
synonyms: [allergic reaction, generalized allergic reaction, mild allergic reaction]
icd10cm: [T78.40]
prior: 0.0002  # its codes mostly count patients of other entries
ages: {"<15": 1.5, 15-44: 1.2, 45-64: 0.8, 65+: 0.5}
usual_ages: {from: 1, to: 72}
urgency: urgent
course: acute
risks:
  food-allergen-exposure: 4
  insect-sting: 3
  known-atopy: 2.5
  known-food-allergy: 5
  new-medication: 4
findings:
  allergen-exposure: 0.5
  angioedema: 0.28
  anxiety: 0.15
  arm-rash: 0.38
  bilateral-red-eyes: 0.1
  chest-tightness: 0.06
  cough: 0.07
  course-days: 0.12
  course-hours: 0.88
  dizziness: 0.06
  dyspnea: 0.08
  erythematous-patches: 0.35
  evanescent-rash: 0.2
  facial-rash: 0.28
  facial-swelling: 0.35
  flushing: 0.32
  generalized-pruritus: 0.3
  generalized-rash: 0.38
  hand-swelling: 0.08
  itchy-eyes: 0.18
  itchy-rash: 0.7
  lacrimation: 0.12
  leg-rash: 0.25
  maculopapular-rash: 0.18
  nasal-congestion: 0.1
  nausea: 0.08
  palpitations: 0.05
  perioral-paresthesia: 0.08
  periorbital-edema: 0.22
  pruritus: 0.82
  rash: 0.8
  rhinorrhea: 0.12
  skin-burning: 0.1
  skin-erythema: 0.42
  skin-warmth: 0.1
  sneezing: 0.12
  sudden-onset: 0.68
  symptoms-after-food-allergen: 0.12
  symptoms-resolved: 0.2
  tachycardia: {rate: 0.161, source: NHAMCS 2016-2021 without 2019, n: 196}  # written as 0.15
  throat-tightness: 0.08
  truncal-rash: 0.38
  urticaria: 0.58
  edema: {rate: 0.115, source: NHAMCS 2016-2021 without 2019, n: 306}  # added by counting
