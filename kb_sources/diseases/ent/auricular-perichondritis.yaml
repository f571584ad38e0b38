# yaml-language-server: $schema=../../schema/disease.json
name: Auricular perichondritis
synonyms: [perichondritis, pinna perichondritis, infected ear cartilage]
icd10cm: [H61.0]
expected: 0.00003
ages: {"<15": 0.5, 15-44: 1.7, 45-64: 0.7, 65+: 0.7}
usual_ages: {from: 12, to: 75}
urgency: urgent
course: acute
risks:
  known-diabetes: 1.8
  recent-trauma: 2
  skin-break: 8
findings:
  antibiotic-failure: 0.25
  body-piercing: 0.4
  burning-pain: 0.14
  cervical-lymphadenopathy: 0.15
  course-days: 0.75
  course-hours: 0.15
  course-weeks: 0.1
  ear-discharge: 0.15
  ear-pain: 0.93
  fever: 0.18
  fluctuant-swelling: 0.22
  high-crp: 0.35
  leukocytosis: 0.22
  local-tenderness: 0.65
  malaise: 0.12
  pain-waking-at-night: 0.18
  painful-mass: 0.15
  positive-wound-culture: 0.5
  postauricular-swelling: 0.08
  protruding-auricle: 0.12
  pseudomonas: 0.55
  red-swollen-auricle: 0.95
  severe-ear-pain: 0.28
  skin-crusting: 0.12
  skin-erythema: 0.85
  skin-induration: 0.2
  skin-tenderness: 0.75
  skin-warmth: 0.65
  spreading-erythema: 0.15
  staphylococcus-aureus: 0.18
  tragal-tenderness: 0.55
  wound-pus: 0.28
