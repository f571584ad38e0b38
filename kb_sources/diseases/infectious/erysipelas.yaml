# yaml-language-server: $schema=../../schema/disease.json
name: Erysipelas
synonyms:
  - St Anthony's fire
  - facial erysipelas
  - superficial streptococcal cellulitis
mondo: MONDO:0001266
icd10cm: [A46]
expected: 0.00015
ages: {"<15": 0.2, 15-44: 0.5, 45-64: 1.3, 65+: 2.2}
usual_ages: {from: 25, to: 87}
urgency: urgent
course: acute
broader: cellulitis
risks:
  known-diabetes: 1.8
  known-venous-insufficiency: 6
  prior-node-dissection: 8
  recent-skin-infection: 4
  recent-sore-throat: 2
  skin-break: 8
findings:
  anorexia: 0.26
  bullae: 0.12
  chills: 0.58
  course-days: 0.48
  course-hours: 0.5
  course-weeks: 0.02
  facial-pain: 0.12
  facial-rash: 0.22
  facial-swelling: 0.2
  fatigue: 0.25
  fever: 0.75
  group-a-streptococcus: 0.22
  headache: 0.22
  high-crp: 0.9
  high-esr: 0.6
  high-fever: 0.3
  high-procalcitonin: 0.3
  inguinal-lymphadenopathy: 0.22
  leg-pain: 0.48
  leg-warmth-erythema: 0.62
  leukocytosis: 0.65
  lymphangitis: 0.2
  malaise: 0.55
  myalgia: 0.12
  nausea: 0.17
  neutrophilia: 0.6
  obesity: 0.4
  painful-rash: 0.45
  periorbital-edema: 0.1
  positive-blood-culture: 0.05
  pruritus: 0.1
  raised-demarcated-erythema: 0.82
  red-swollen-auricle: 0.04
  rigors: 0.25
  skin-burning: 0.35
  skin-erythema: 0.95
  skin-induration: 0.5
  skin-plaques: 0.3
  skin-tenderness: 0.78
  skin-warmth: 0.85
  spreading-erythema: 0.35
  streptococcal-antibodies: 0.35
  sudden-onset: 0.58
  sweating: 0.14
  tachycardia: 0.35
  tender-lymphadenopathy: 0.35
  tinea-pedis: 0.25
  unilateral-leg-swelling: 0.52
  vomiting: 0.1
