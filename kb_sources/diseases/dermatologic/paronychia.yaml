# yaml-language-server: $schema=../../schema/disease.json
name: Paronychia
synonyms:
  - nail fold infection
  - acute paronychia
  - chronic paronychia
  - infected hangnail
  - perionychia
mondo: MONDO:0005898
icd10cm: [L03.01, L03.03]
expected: 0.0006
ages: {"<15": 1, 15-44: 1.3, 45-64: 1, 65+: 0.6}
usual_ages: {from: 4, to: 72}
urgency: urgent
course: acute
risks:
  hand-injury: 3
  kinase-inhibitor-use: 8
  known-diabetes: 1.6
  retinoid-use: 3
  shaving: 6
  skin-break: 5
  skin-irritant-exposure: 3
findings:
  antibiotic-failure: 0.06
  brittle-nails: 0.04
  candida: 0.1
  course-days: 0.68
  course-hours: 0.17
  course-months: 0.06
  course-weeks: 0.09
  embedded-nail-edge: 0.08
  fever: 0.03
  finger-pain: 0.75
  fingertip-pulp-swelling: 0.15
  fluctuant-swelling: 0.45
  foot-pain: {rate: 0.219, source: NHAMCS 2016-2021 without 2019, n: 124}  # written as 0.15
  gram-positive-cocci: 0.6
  hand-swelling: 0.3
  local-tenderness: 0.78
  lymphangitis: 0.02
  nail-fold-pus: 0.62
  nail-fold-swelling: 0.95
  nail-ridging: 0.06
  onycholysis: 0.1
  pain-waking-at-night: 0.12
  pain-with-gripping: 0.12
  painful-skin-lump: 0.2
  podagra: 0.06
  positive-wound-culture: 0.7
  progressive-course: 0.3
  puffy-fingers: 0.12
  pustular-rash: 0.1
  red-vascular-nodule: 0.04
  severe-pain: 0.12
  skin-erythema: 0.75
  skin-fluid-collection: 0.25
  skin-induration: 0.14
  skin-tenderness: 0.55
  skin-warmth: 0.38
  staphylococcus-aureus: 0.55
  thick-discolored-nails: 0.05
  transverse-nail-lines: 0.05
  wound-pus: 0.4
  foot-swelling: {rate: 0.0779, source: NHAMCS 2016-2021 without 2019, n: 124}  # added by counting
