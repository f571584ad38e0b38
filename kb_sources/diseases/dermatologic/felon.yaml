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
  known-diabetes: 2
  penetrating-injury: 6
  skin-break: 8
findings:
  course-days: 0.8
  course-hours: 0.15
  fever: 0.08
  finger-pain: 0.95
  fingertip-pulp-swelling: 0.93
  fluctuant-swelling: 0.45
  local-tenderness: 0.88
  lymphangitis: 0.05
  pain-waking-at-night: 0.35
  progressive-course: 0.45
  severe-pain: 0.55
  skin-erythema: 0.85
  skin-induration: 0.42
  skin-warmth: 0.65
  staphylococcus-aureus: 0.62
  wound-pus: 0.3
