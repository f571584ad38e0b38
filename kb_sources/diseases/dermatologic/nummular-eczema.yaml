# yaml-language-server: $schema=../../schema/disease.json
name: Nummular eczema
synonyms: [discoid eczema, nummular dermatitis, microbial eczema]
icd10cm: [L30.0]
expected: 0.00005
ages: {"<15": 0.6, 15-44: 0.9, 45-64: 1.3, 65+: 1.4}
usual_ages: {from: 8, to: 78}
sexes: {male: 1.3, female: 1}
urgency: routine
course: chronic
broader: dermatitis
risks:
  known-atopy: 3
findings:
  annular-lesions: 0.15
  arm-rash: 0.45
  course-days: 0.08
  course-months: 0.55
  course-weeks: 0.37
  dry-skin: 0.6
  eczematous-rash: 0.75
  erythematous-patches: 0.55
  excoriations: 0.35
  hand-rash: 0.2
  hyperpigmented-patches: 0.2
  itchy-rash: 0.9
  leg-rash: 0.75
  lichenification: 0.15
  nocturnal-pruritus: 0.3
  nummular-patches: 0.95
  recurrent-rash: 0.45
  scaly-rash: 0.6
  seasonal-pattern: 0.2
  skin-crusting: 0.45
  skin-plaques: 0.65
  spongiosis: 0.2
  truncal-rash: 0.35
  vesicular-rash: 0.2
  weeping-rash: 0.35
  worse-with-cold: 0.25
