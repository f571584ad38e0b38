# yaml-language-server: $schema=../../schema/disease.json
name: Erythrasma
synonyms: [Corynebacterium minutissimum infection, corynebacterial intertrigo]
mondo: MONDO:0002885
icd10cm: [L08.1]
expected: 0.000008
ages: {"<15": 0.1, 15-44: 0.9, 45-64: 1.4, 65+: 1.4}
usual_ages: {from: 20, to: 80}
sexes: {male: 1.5, female: 1}
urgency: routine
course: chronic
risks:
  antifungal-use: 5
  heat-exposure: 2
  known-diabetes: 2.5
  obesity: 2
findings:
  course-days: 0.04
  course-months: 0.68
  course-weeks: 0.28
  erythematous-patches: 0.55
  fine-scaling-macules: 0.48
  foot-pruritus: 0.1
  foot-rash: 0.25
  foul-wound-odor: 0.1
  genital-itching: 0.12
  gradual-onset: 0.5
  gram-positive-rods: 0.45
  groin-rash: 0.58
  hyperpigmented-patches: 0.68
  incidental-presentation: 0.18
  intertriginous-rash: 0.9
  itchy-rash: 0.35
  nonitchy-rash: 0.52
  recurrent-rash: 0.25
  scaly-rash: 0.55
  skin-burning: 0.08
  skin-fissures: 0.12
  skin-maceration: 0.28
  skin-plaques: 0.25
  sweating: 0.18
  topical-steroid-failure: 0.1
  wood-lamp-fluorescence: 0.88
