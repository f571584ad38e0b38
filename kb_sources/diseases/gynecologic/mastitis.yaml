# yaml-language-server: $schema=../../schema/disease.json
name: Mastitis
synonyms:
  - lactational mastitis
  - puerperal mastitis
  - breast infection
  - nonlactational mastitis
mondo: MONDO:0006849
icd10cm: [N61.0, O91.2]
expected: 0.0003
ages: {"<15": 0.08, 15-44: 2.3, 45-64: 0.5, 65+: 0.12}
usual_ages: {from: 20, to: 42}
sexes: {male: 0.03, female: 1}
urgency: urgent
course: acute
causes:
  breast-abscess: 0.08
risks:
  known-diabetes: 1.3
  lactating: 4
  postpartum: 60
  smoking: 1.3
  tattoos: 1.3
findings:
  anorexia: 0.12
  antibiotic-failure: 0.1
  axillary-lymphadenopathy: 0.25
  breast-lump: 0.48
  breast-pain: 0.95
  breast-redness: 0.88
  breast-skin-dimpling: 0.08
  breast-swelling: 0.72
  burning-pain: 0.15
  chills: 0.52
  course-days: 0.42
  course-hours: 0.5
  course-months: 0.02
  course-weeks: 0.06
  cracked-nipples: 0.42
  fatigue: 0.45
  fever: 0.68
  flu-like-illness: 0.38
  generalized-weakness: 0.2
  gram-positive-cocci: 0.5
  granulomatous-inflammation: 0.02
  green-nipple-discharge: 0.1
  headache: 0.22
  high-crp: 0.75
  high-fever: 0.22
  leukocytosis: 0.55
  lymphangitis: 0.08
  malaise: 0.58
  myalgia: 0.45
  nausea: 0.1
  neutrophilia: 0.45
  nipple-retraction: 0.05
  painful-mass: 0.3
  rigors: 0.15
  skin-erythema: 0.65
  skin-induration: 0.48
  skin-tenderness: 0.55
  skin-warmth: 0.62
  staphylococcus-aureus: 0.48
  sudden-onset: 0.4
  suspicious-breast-imaging: 0.08
  sweating: 0.12
  tachycardia: 0.38
  tender-breast-lump: 0.45
  tender-lymphadenopathy: 0.14
