# yaml-language-server: $schema=../../schema/disease.json
name: Ingrown toenail
synonyms:
  - onychocryptosis
  - unguis incarnatus
  - ingrowing toenail
  - ingrown nail
icd10cm: [L60.0]
expected: 0.00035
ages: {"<15": 1, 15-44: 1.7, 45-64: 0.6, 65+: 0.4}
usual_ages: {from: 11, to: 68}
sexes: {male: 1.3, female: 1}
urgency: routine
course: acute
causes:
  paronychia: 0.35
risks:
  known-diabetes: 1.4
  obesity: 1.3
  retinoid-use: 3
  running-sport: 2
  shaving: 3
  tight-footwear: 8
  toe-injury: 3
findings:
  antibiotic-failure: 0.08
  bleeding-skin-lesion: 0.1
  course-days: 0.48
  course-hours: 0.05
  course-months: 0.15
  course-weeks: 0.32
  embedded-nail-edge: 0.92
  episodic-course: 0.2
  fever: 0.01
  fluctuant-swelling: 0.08
  foot-pain: 0.9
  foot-swelling: {rate: 0.393, source: NHAMCS 2016-2021 without 2019, n: 44}  # written as 0.2
  foul-wound-odor: 0.06
  gait-disturbance: 0.1
  gradual-onset: 0.3
  local-tenderness: 0.7
  nail-fold-pus: 0.4
  nail-fold-swelling: 0.85
  nail-ridging: 0.04
  pain-with-shoes: 0.55
  podagra: 0.35
  progressive-course: 0.3
  red-vascular-nodule: 0.1
  severe-pain: 0.1
  skin-erythema: 0.6
  skin-induration: 0.1
  skin-tenderness: 0.5
  skin-warmth: 0.18
  staphylococcus-aureus: 0.35
  thick-discolored-nails: 0.1
  unable-to-bear-weight: 0.12
  worse-standing: 0.14
  worse-with-use: 0.35
  wound-pus: 0.28
