# yaml-language-server: $schema=../../schema/disease.json
name: Common wart
synonyms:
  - verruca vulgaris
  - viral warts
  - plantar wart
  - flat warts
  - cutaneous warts
  - verruca plantaris
  - warts
  - verruca
  - periungual wart
mondo: MONDO:0001209
icd10cm: [B07]
expected: 0.00012
ages: {"<15": 2.5, 15-44: 1, 45-64: 0.5, 65+: 0.25}
usual_ages: {from: 4, to: 60}
urgency: routine
course: chronic
risks:
  communal-showers: 3
  known-eczema: 1.5
  known-immunocompromise: 3
  prior-transplant: 5
  swimming: 2
findings:
  ball-of-foot-pain: 0.08
  black-dots-in-lesion: 0.55
  bleeding-skin-lesion: 0.1
  callus: 0.2
  course-days: 0.03
  course-months: 0.7
  course-weeks: 0.27
  enlarging-skin-lesion: 0.25
  facial-rash: 0.06
  finger-pain: 0.04
  firm-skin-nodule: 0.15
  flesh-colored-papules: 0.55
  foot-pain: 0.2
  foot-rash: 0.15
  gradual-onset: 0.7
  hand-rash: 0.35
  hpv-test: 0.75
  hyperkeratosis-histology: 0.9
  keratotic-nodule: 0.45
  koebner-phenomenon: 0.07
  koilocytes: 0.75
  leg-rash: 0.06
  local-tenderness: 0.12
  nonitchy-rash: 0.25
  pain-with-shoes: 0.1
  painless-mass: 0.25
  papules: 0.5
  plantar-heel-pain: 0.06
  progressive-course: 0.35
  pruritus: 0.06
  recurrent-rash: 0.1
  skin-growth: 0.92
  skin-plaques: 0.12
  skin-thickening: 0.12
  slow-growing-mass: 0.1
  verrucous-lesion: 0.92
  worse-standing: 0.06
