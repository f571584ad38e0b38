# yaml-language-server: $schema=../../schema/disease.json
name: Vulvar abscess
synonyms: [labial abscess, vulvar furuncle, boil of the vulva]
icd10cm: [N76.4]
expected: 0.0001
ages: {"<15": 0.1, 15-44: 1.9, 45-64: 0.9, 65+: 0.3}
usual_ages: {from: 18, to: 65}
sex: female
urgency: urgent
course: acute
broader: skin-abscess
risks:
  known-diabetes: 4
  obesity: 2
  shaving: 4
findings:
  abscess-on-imaging: 0.15
  anaerobes: 0.12
  central-punctum: 0.12
  chills: 0.08
  course-days: 0.72
  course-hours: 0.18
  course-weeks: 0.1
  dyspareunia: 0.18
  dysuria: 0.08
  episodic-course: 0.12
  escherichia-coli: 0.12
  fever: 0.18
  fluctuant-swelling: 0.75
  gait-disturbance: 0.15
  high-crp: 0.35
  hyperglycemia: 0.2
  inguinal-lymphadenopathy: 0.18
  leukocytosis: 0.35
  local-tenderness: 0.85
  low-grade-fever: 0.12
  malaise: 0.12
  neutrophilia: 0.28
  pain-on-sitting: 0.5
  painful-mass: 0.7
  painful-skin-lump: 0.75
  perineal-pain: 0.25
  perineal-swelling: 0.25
  positive-wound-culture: 0.6
  progressive-course: 0.35
  severe-pain: 0.3
  skin-erythema: 0.7
  skin-fluid-collection: 0.5
  skin-induration: 0.5
  skin-tenderness: 0.7
  skin-warmth: 0.35
  spreading-erythema: 0.15
  staphylococcus-aureus: 0.35
  tachycardia: 0.15
  vulvar-erythema: 0.85
  vulvar-mass: 0.85
  vulvar-pain: 0.92
  worse-with-use: 0.35
  wound-pus: 0.35
