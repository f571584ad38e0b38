# yaml-language-server: $schema=../../schema/disease.json
name: Keratosis pilaris
synonyms: [chicken skin bumps, lichen pilaris]
mondo: MONDO:0021036
icd10cm: [L85.8]
expected: 0.00003
ages: {"<15": 2.5, 15-44: 1.4, 45-64: 0.2, 65+: 0.08}
usual_ages: {from: 2, to: 32}
urgency: routine
course: chronic
risks:
  known-eczema: 4
findings:
  arm-rash: 0.85
  buttock-leg-rash: 0.25
  course-days: 0.01
  course-months: 0.92
  course-weeks: 0.07
  dry-skin: 0.6
  extensor-rash: 0.7
  facial-rash: 0.18
  family-similar-illness: 0.35
  flesh-colored-papules: 0.35
  follicular-hyperkeratosis: 0.95
  follicular-pustules: 0.05
  gradual-onset: 0.35
  hyperpigmented-patches: 0.1
  ichthyosis: 0.1
  lateral-eyebrow-loss: 0.02
  leg-rash: 0.5
  nonitchy-rash: 0.6
  papules: 0.85
  pruritus: 0.18
  seasonal-pattern: 0.35
  skin-erythema: 0.35
  symptoms-since-childhood: 0.5
  truncal-rash: 0.08
  worse-with-cold: 0.3
