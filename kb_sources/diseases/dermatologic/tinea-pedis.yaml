# yaml-language-server: $schema=../../schema/disease.json
name: Tinea pedis
synonyms:
  - athlete's foot
  - foot ringworm
  - foot fungus
  - moccasin tinea
mondo: MONDO:0005984
icd10cm: [B35.3]
expected: 0.00014
ages: {"<15": 0.35, 15-44: 1.3, 45-64: 1.2, 65+: 0.9}
usual_ages: {from: 13, to: 74}
sexes: {male: 2.2, female: 1}
urgency: routine
course: chronic
broader: dermatophytosis
causes:
  cellulitis: 0.03
  onychomycosis: 0.25
risks:
  athlete: 3
  barefoot-walking: 3
  communal-showers: 6
  homeless-or-prison: 3
  known-diabetes: 1.6
  military-service: 3
  swimming: 2.5
  tight-footwear: 3
findings:
  acral-desquamation: 0.42
  bullae: 0.05
  course-days: 0.22
  course-hours: 0.02
  course-months: 0.4
  course-weeks: 0.36
  deep-hand-vesicles: 0.08
  desquamation: 0.48
  dry-skin: 0.28
  erythematous-patches: 0.3
  excoriations: 0.12
  foot-pain: 0.16
  foot-pruritus: 0.78
  foot-rash: 0.88
  foul-wound-odor: 0.12
  fungal-hyphae: 0.8
  gradual-onset: 0.5
  groin-rash: 0.1
  hand-rash: 0.05
  itchy-rash: 0.65
  painful-rash: 0.12
  palm-sole-rash: 0.25
  palmoplantar-keratoderma: 0.18
  positive-koh: 0.82
  recurrent-rash: 0.35
  scaly-advancing-border: 0.1
  scaly-rash: 0.72
  seasonal-pattern: 0.12
  septate-hyphae: 0.75
  skin-burning: 0.28
  skin-crusting: 0.06
  skin-erosions: 0.15
  skin-erythema: 0.38
  skin-fissures: 0.48
  skin-maceration: 0.52
  sweating: 0.18
  thick-discolored-nails: 0.3
  tinea-pedis: 0.88
  topical-steroid-failure: 0.12
  vesicular-rash: 0.16
  weeping-rash: 0.08
