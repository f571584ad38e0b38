# yaml-language-server: $schema=../../schema/disease.json
name: Bartholin gland abscess
synonyms:
  - Bartholin abscess
  - Bartholin cyst
  - bartholinitis
  - Bartholin duct cyst
  - infected Bartholin cyst
icd10cm: [N75]
expected: 0.0003
ages: {"<15": 0.02, 15-44: 2.3, 45-64: 0.5, 65+: 0.06}
usual_ages: {from: 18, to: 50}
sex: female
urgency: urgent
course: acute
risks:
  high-risk-sex: 1.7
  known-diabetes: 1.3
  prior-sexually-transmitted-infection: 2
  sexually-active: 1.6
findings:
  abscess-on-imaging: 0.5
  anaerobes: 0.25
  bartholin-swelling: 0.93
  chills: 0.08
  chlamydia: 0.04
  course-days: 0.7
  course-hours: 0.2
  course-months: 0.03
  course-weeks: 0.07
  cystic-mass: 0.2
  dyspareunia: 0.48
  dysuria: 0.1
  episodic-course: 0.22
  escherichia-coli: 0.35
  fever: 0.15
  fluctuant-swelling: 0.72
  gait-disturbance: 0.25
  gonococcus: 0.04
  high-crp: 0.45
  inguinal-lymphadenopathy: 0.12
  leukocytosis: 0.32
  local-tenderness: 0.58
  low-grade-fever: 0.12
  malaise: 0.12
  pain-on-sitting: 0.68
  painful-mass: 0.7
  painful-skin-lump: 0.5
  painful-vaginal-penetration: 0.15
  painless-mass: 0.1
  pelvic-pain: 0.12
  perineal-pain: 0.28
  perineal-swelling: 0.3
  progressive-course: 0.35
  rapidly-growing-mass: 0.2
  severe-pain: 0.38
  skin-erythema: 0.45
  skin-fluid-collection: 0.55
  skin-induration: 0.28
  skin-warmth: 0.3
  staphylococcus-aureus: 0.12
  vaginal-discharge: 0.15
  vaginal-mass: 0.3
  vulvar-erythema: 0.68
  vulvar-mass: 0.95
  vulvar-pain: 0.9
  worse-with-use: 0.4
  wound-pus: 0.25
