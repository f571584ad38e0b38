# yaml-language-server: $schema=../../schema/disease.json
name: Breast abscess
synonyms:
  - lactational breast abscess
  - subareolar abscess
  - mammary abscess
  - Zuska disease
mondo: MONDO:0000749
icd10cm: [N61.1, O91.1]
prior: 0.0002
ages: {"<15": 0.06, 15-44: 2, 45-64: 1, 65+: 0.2}
sexes: {male: 0.06, female: 1}
urgency: urgent
course: acute
risks:
  known-diabetes: 2
  lactating: 3
  obesity: 1.4
  postpartum: 30
  recent-antibiotics: 3
  smoking: 2.6
  tattoos: 1.7
findings:
  antibiotic-failure: 0.35
  axillary-lymphadenopathy: 0.28
  breast-pain: 0.93
  breast-redness: 0.85
  breast-swelling: 0.68
  chills: 0.28
  course-days: 0.7
  course-hours: 0.08
  course-months: 0.03
  course-weeks: 0.19
  cracked-nipples: 0.16
  draining-sinus: 0.07
  fever: 0.42
  fluctuant-breast-lump: 0.78
  fluctuant-swelling: 0.58
  green-nipple-discharge: 0.18
  high-crp: 0.72
  leukocytosis: 0.55
  malaise: 0.35
  nipple-retraction: 0.12
  painful-skin-lump: 0.45
  positive-wound-culture: 0.78
  skin-erythema: 0.65
  skin-fluid-collection: 0.8
  skin-induration: 0.52
  skin-warmth: 0.58
  staphylococcus-aureus: 0.52
  tachycardia: 0.28
  tender-breast-lump: 0.92
  wound-pus: 0.32
