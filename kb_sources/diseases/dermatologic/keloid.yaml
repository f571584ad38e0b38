# yaml-language-server: $schema=../../schema/disease.json
name: Keloid
synonyms:
  - keloid scar
  - cheloid
  - hypertrophic scar
  - earlobe keloid
mondo: MONDO:0005348
icd10cm: [L91.0]
expected: 0.000025
ages: {"<15": 0.4, 15-44: 2, 45-64: 0.6, 65+: 0.2}
usual_ages: {from: 12, to: 55}
sexes: {male: 1, female: 1.3}
urgency: routine
course: chronic
risks:
  african-ancestry: 5
  asian-ancestry: 2
  body-piercing: 25
  burns: 5
  family-similar-illness: 4
  recent-surgery: 3
  skin-break: 4
  tattoos: 5
findings:
  acne: 0.15
  bland-cytology: 0.6
  course-months: 0.92
  course-weeks: 0.08
  dermal-sclerosis: 0.8
  enlarging-skin-lesion: 0.55
  firm-skin-nodule: 0.6
  flesh-colored-papules: 0.2
  gradual-onset: 0.8
  hyperpigmented-patches: 0.28
  joint-contractures: 0.04
  local-tenderness: 0.32
  painless-mass: 0.3
  progressive-course: 0.4
  pruritus: 0.58
  raised-scar: 0.93
  skin-burning: 0.18
  skin-erythema: 0.18
  skin-growth: 0.7
  skin-induration: 0.2
  skin-nodule: 0.55
  skin-plaques: 0.3
  skin-tenderness: 0.25
  skin-thickening: 0.15
  slow-growing-mass: 0.45
  sun-exposed-site-lesion: 0.15
  truncal-rash: 0.15
  violaceous-lesions: 0.12
