# yaml-language-server: $schema=../../schema/disease.json
name: Cutaneous candidiasis
synonyms:
  - candidal intertrigo
  - skin yeast infection
  - candidal diaper rash
  - cutaneous moniliasis
mondo: MONDO:0000879
icd10cm: [B37.2]
expected: 0.0003
ages: {"<15": 2, 15-44: 0.6, 45-64: 1, 65+: 1.6}
usual_ages: {from: 10, to: 86}
sexes: {male: 1, female: 1.4}
urgency: routine
course: acute
risks:
  corticosteroid-use: 2
  heat-exposure: 2
  immobility: 2.5
  known-diabetes: 3
  known-immunocompromise: 2.5
  obesity: 2
  recent-antibiotics: 3
  topical-steroid-use: 2
findings:
  anal-itching: 0.08
  angular-cheilitis: 0.04
  balanitis: 0.06
  candida: 0.85
  collarette-scale: 0.15
  course-days: 0.48
  course-hours: 0.04
  course-months: 0.13
  course-weeks: 0.35
  desquamation: 0.12
  diaper-rash: 0.28
  erythematous-patches: 0.75
  foul-wound-odor: 0.08
  fungal-hyphae: 0.6
  fussiness: 0.08
  genital-itching: 0.18
  groin-rash: 0.45
  high-hba1c: 0.2
  hyperglycemia: 0.18
  intertriginous-rash: 0.78
  itchy-rash: 0.7
  nail-fold-swelling: 0.04
  oral-thrush: 0.1
  painful-rash: 0.22
  papules: 0.4
  positive-koh: 0.75
  pruritus: 0.72
  pustular-rash: 0.35
  recurrent-rash: 0.22
  satellite-lesions: 0.7
  scaly-rash: 0.28
  scrotal-erythema: 0.08
  skin-burning: 0.4
  skin-crusting: 0.06
  skin-erosions: 0.22
  skin-erythema: 0.55
  skin-fissures: 0.22
  skin-maceration: 0.55
  skin-plaques: 0.25
  skin-tenderness: 0.2
  sweating: 0.15
  topical-steroid-failure: 0.12
  truncal-rash: 0.2
  vulvar-erythema: 0.1
  weeping-rash: 0.2
