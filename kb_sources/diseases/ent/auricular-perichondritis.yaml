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
  body-piercing: 0.5
  cervical-lymphadenopathy: 0.15
  course-days: 0.75
  course-hours: 0.15
  course-weeks: 0.1
  ear-pain: 0.93
  fever: 0.18
  fluctuant-swelling: 0.22
  high-crp: 0.35
  leukocytosis: 0.22
  pseudomonas: 0.55
  red-swollen-auricle: 0.95
  skin-erythema: 0.85
  skin-tenderness: 0.75
  skin-warmth: 0.65
  wound-pus: 0.28
