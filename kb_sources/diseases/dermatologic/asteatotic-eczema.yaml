# yaml-language-server: $schema=../../schema/disease.json
name: Asteatotic eczema
synonyms: [xerosis cutis, eczema craquele, winter itch, dry skin, xerosis]
icd10cm: [L85.3]
expected: 0.00008
ages: {"<15": 0.5, 15-44: 0.5, 45-64: 1, 65+: 3}
usual_ages: {from: 45, to: 91}
urgency: routine
course: chronic
broader: dermatitis
risks:
  diuretic-use: 1.5
  known-hypothyroidism: 1.5
  skin-irritant-exposure: 2
findings:
  arm-rash: 0.3
  course-days: 0.12
  course-months: 0.55
  course-weeks: 0.33
  desquamation: 0.35
  dry-skin: 0.95
  eczematous-rash: 0.45
  erythematous-patches: 0.3
  excoriations: 0.45
  extensor-rash: 0.25
  generalized-pruritus: 0.18
  gradual-onset: 0.4
  hand-rash: 0.12
  ichthyosis: 0.12
  insomnia: 0.12
  itchy-rash: 0.7
  leg-edema: 0.12
  leg-rash: 0.7
  lichenification: 0.1
  nocturnal-pruritus: 0.3
  pruritus: 0.85
  recurrent-rash: 0.3
  scaly-rash: 0.7
  seasonal-pattern: 0.45
  skin-burning: 0.15
  skin-erythema: 0.4
  skin-fissures: 0.55
  spongiosis: 0.08
  truncal-rash: 0.15
  worse-with-cold: 0.3
