# yaml-language-server: $schema=../../schema/disease.json
name: Intertrigo
synonyms: [intertriginous dermatitis, skin fold dermatitis]
mondo: MONDO:0021340
icd10cm: [L30.4]
expected: 0.00008
ages: {"<15": 0.5, 15-44: 0.7, 45-64: 1.2, 65+: 1.8}
usual_ages: {from: 1, to: 88}
urgency: routine
course: relapsing
risks:
  heat-exposure: 2.5
  immobility: 2.5
  known-diabetes: 2
  obesity: 2.4
  severe-obesity: 4
findings:
  anal-itching: 0.06
  candida: 0.2
  course-days: 0.32
  course-hours: 0.02
  course-months: 0.22
  course-weeks: 0.45
  erythematous-patches: 0.62
  foul-wound-odor: 0.2
  genital-itching: 0.12
  gradual-onset: 0.35
  groin-rash: 0.42
  hyperpigmented-patches: 0.14
  intertriginous-rash: 0.95
  itchy-rash: 0.58
  painful-rash: 0.3
  recurrent-rash: 0.35
  satellite-lesions: 0.06
  scaly-rash: 0.14
  seasonal-pattern: 0.18
  skin-burning: 0.52
  skin-crusting: 0.1
  skin-erosions: 0.25
  skin-erythema: 0.88
  skin-fissures: 0.28
  skin-maceration: 0.62
  skin-plaques: 0.18
  skin-tenderness: 0.28
  sweating: 0.28
  truncal-rash: 0.18
  weeping-rash: 0.32
