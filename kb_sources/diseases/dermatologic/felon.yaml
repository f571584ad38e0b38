# yaml-language-server: $schema=../../schema/disease.json
name: Felon
synonyms: [pulp space infection, fingertip abscess, finger pulp abscess]
icd10cm: [L02.51]
expected: 0.00005
ages: {"<15": 0.5, 15-44: 1.3, 45-64: 1.2, 65+: 0.7}
usual_ages: {from: 10, to: 72}
urgency: urgent
course: acute
risks:
  embedded-foreign-body: 6
  hand-injury: 4
  known-diabetes: 2
  skin-break: 8
findings:
  antibiotic-failure: 0.1
  course-days: 0.8
  course-hours: 0.15
  course-weeks: 0.05
  fever: 0.08
  finger-pain: 0.95
  fingertip-pulp-swelling: 0.93
  fluctuant-swelling: 0.45
  gram-positive-cocci: 0.55
  hand-swelling: 0.93
  high-crp: 0.3
  insomnia: 0.15
  leukocytosis: 0.2
  local-tenderness: 0.88
  lymphangitis: 0.05
  nail-fold-swelling: 0.14
  pain-waking-at-night: 0.35
  pain-with-gripping: 0.25
  painful-skin-lump: 0.25
  paresthesia: 0.08
  positive-wound-culture: 0.65
  progressive-course: 0.45
  reduced-joint-motion: 0.18
  severe-pain: 0.55
  skin-erythema: 0.85
  skin-fluid-collection: 0.45
  skin-induration: 0.42
  skin-necrosis: 0.05
  skin-tenderness: 0.7
  skin-warmth: 0.65
  staphylococcus-aureus: 0.62
  wound-pus: 0.3
