# yaml-language-server: $schema=../../schema/disease.json
name: Extramammary Paget disease
synonyms: [EMPD, vulvar Paget disease, perianal Paget disease, penoscrotal Paget disease]
mondo: MONDO:0008177
icd10cm: [C44.59, C51]
expected: 0.000002
ages: {"<15": 0.01, 15-44: 0.08, 45-64: 1, 65+: 4}
usual_ages: {from: 53, to: 88}
sexes: {male: 1, female: 1.4}
urgency: routine
course: chronic
findings:
  anal-itching: 0.15
  androgen-receptor-positive: 0.4
  ck20-positive: 0.15
  ck7-positive: 0.9
  clear-cells: 0.3
  course-months: 0.96
  course-weeks: 0.04
  eczematous-rash: 0.6
  ema-positive: 0.6
  enlarging-skin-lesion: 0.5
  erythematous-patches: 0.8
  gata3-positive: 0.6
  genital-itching: 0.6
  groin-rash: 0.5
  her2-positive: 0.25
  hypopigmented-patches: 0.25
  inguinal-lymphadenopathy: 0.15
  paget-cells: 0.95
  pruritus: 0.7
  scaly-rash: 0.4
  scrotal-erythema: 0.2
  skin-burning: 0.25
  skin-crusting: 0.2
  skin-erosions: 0.4
  skin-erythema: 0.44
  skin-plaques: 0.7
  topical-steroid-failure: 0.7
  vulvar-erythema: 0.3
  vulvar-itching: 0.3
  weeping-rash: 0.25
