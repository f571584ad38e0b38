# yaml-language-server: $schema=../../schema/disease.json
name: Breast abscess
synonyms:
  - lactational breast abscess
  - subareolar abscess
  - mammary abscess
  - Zuska disease
mondo: MONDO:0000749
icd10cm: [N61.1, O91.1]
expected: 0.0002
ages: {"<15": 0.06, 15-44: 2, 45-64: 1, 65+: 0.2}
usual_ages: {from: 19, to: 58}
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
  abscess-on-imaging: 0.7
  anaerobes: 0.15
  anorexia: 0.15
  antibiotic-failure: 0.35
  axillary-lymphadenopathy: 0.28
  bacteria-isolated: 0.55
  breast-lump: 0.93
  breast-pain: 0.93
  breast-redness: 0.85
  breast-skin-dimpling: 0.12
  breast-swelling: 0.68
  chills: 0.28
  course-days: 0.7
  course-hours: 0.08
  course-months: 0.03
  course-weeks: 0.19
  cracked-nipples: 0.16
  draining-sinus: 0.07
  fatigue: 0.22
  fever: 0.42
  fluctuant-breast-lump: 0.78
  fluctuant-swelling: 0.58
  gram-positive-cocci: 0.6
  gram-positive-rods: 0.02
  green-nipple-discharge: 0.18
  high-crp: 0.72
  high-fever: 0.14
  leukocytosis: 0.55
  malaise: 0.35
  myalgia: 0.15
  neutrophilia: 0.45
  nipple-retraction: 0.12
  painful-mass: 0.55
  painful-skin-lump: 0.45
  positive-wound-culture: 0.78
  progressive-course: 0.4
  severe-pain: 0.3
  skin-erythema: 0.65
  skin-fluid-collection: 0.8
  skin-induration: 0.52
  skin-tenderness: 0.6
  skin-warmth: 0.58
  staphylococcus-aureus: 0.52
  suspicious-breast-imaging: 0.15
  tachycardia: 0.28
  tender-breast-lump: 0.92
  tender-lymphadenopathy: 0.15
  wound-pus: 0.32
