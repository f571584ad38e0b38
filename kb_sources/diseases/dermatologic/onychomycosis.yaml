# yaml-language-server: $schema=../../schema/disease.json
name: Onychomycosis
synonyms:
  - tinea unguium
  - nail fungus
  - fungal nail infection
  - toenail fungus
mondo: MONDO:0001628
icd10cm: [B35.1]
expected: 0.00009
ages: {"<15": 0.08, 15-44: 0.6, 45-64: 1.4, 65+: 2.2}
usual_ages: {from: 24, to: 82}
sexes: {male: 1.4, female: 1}
urgency: routine
course: chronic
broader: dermatophytosis
risks:
  communal-showers: 3
  known-diabetes: 2.3
  known-immunocompromise: 2
  known-peripheral-arterial-disease: 2
  known-psoriasis: 1.6
  tight-footwear: 2
findings:
  brittle-nails: 0.55
  candida: 0.07
  course-months: 0.94
  course-weeks: 0.06
  embedded-nail-edge: 0.07
  foot-pain: 0.15
  foot-pruritus: 0.15
  foot-rash: 0.25
  fungal-hyphae: 0.8
  gradual-onset: 0.88
  leukonychia: 0.16
  melanonychia: 0.04
  nail-fold-swelling: 0.06
  nail-ridging: 0.15
  onycholysis: 0.93
  pain-with-shoes: 0.22
  palmoplantar-keratoderma: 0.06
  positive-koh: 0.8
  progressive-course: 0.5
  scaly-rash: 0.2
  septate-hyphae: 0.7
  skin-fissures: 0.08
  skin-maceration: 0.1
  thick-discolored-nails: 0.93
  tinea-pedis: 0.45
