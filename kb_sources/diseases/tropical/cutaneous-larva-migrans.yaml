# yaml-language-server: $schema=../../schema/disease.json
name: Cutaneous larva migrans
synonyms:
  - creeping eruption
  - hookworm-related cutaneous larva migrans
  - sandworm disease
  - plumber's itch
mondo: MONDO:0018500
icd10cm: [B76.9]
expected: 0.000004
ages: {"<15": 1.4, 15-44: 1.5, 45-64: 0.7, 65+: 0.3}
usual_ages: {from: 3, to: 58}
urgency: routine
course: acute
risks:
  barefoot-walking: 200
  dog-contact: 2
  latin-america-stay: 25
  recent-travel: 14
  seawater-exposure: 20
  soil-exposure: 15
  southeast-asia-stay: 15
  tropical-travel: 80
findings:
  antibiotic-failure: 0.12
  arm-rash: 0.07
  bullae: 0.09
  buttock-leg-rash: 0.15
  course-days: 0.52
  course-hours: 0.03
  course-months: 0.05
  course-weeks: 0.4
  enlarging-skin-lesion: 0.35
  eosinophilia: 0.18
  excoriations: 0.32
  foot-pain: 0.1
  foot-pruritus: 0.55
  foot-rash: 0.65
  foot-swelling: 0.1
  hand-rash: 0.08
  high-ige: 0.12
  insomnia: 0.15
  itchy-rash: 0.92
  leg-rash: 0.22
  linear-rash: 0.62
  nocturnal-pruritus: 0.38
  papules: 0.48
  pruritus: 0.95
  serpiginous-track: 0.95
  skin-burning: 0.18
  skin-crusting: 0.12
  skin-erythema: 0.62
  topical-steroid-failure: 0.17
  truncal-rash: 0.09
  vesicular-rash: 0.2
