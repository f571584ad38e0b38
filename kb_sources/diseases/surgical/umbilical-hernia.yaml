# yaml-language-server: $schema=../../schema/disease.json
name: Umbilical hernia
synonyms:
  - paraumbilical hernia
  - belly button hernia
  - navel hernia
  - incarcerated umbilical hernia
icd10cm: [K42]
expected: 0.0007
ages: {"<15": 1.2, 15-44: 0.9, 45-64: 1.3, 65+: 0.9}
usual_ages: {from: 0.1, to: 72}
sexes: {male: 1.5, female: 1}
urgency: routine
course: chronic
broader: abdominal-wall-hernia
causes:
  small-bowel-obstruction: 0.05
risks:
  african-ancestry: 1.6
  known-cirrhosis: 6
  known-down-syndrome: 3
  known-hernia: 10
  lifting-injury: 3
  multiparity: 2
  obesity: 2
  pregnancy: 2
  premature-birth: 3
findings:
  abdominal-distension: 0.15
  abdominal-hernia: 0.95
  abdominal-pain: {rate: 0.774, source: NHAMCS 2016-2021 without 2019, n: 35}  # written as 0.48
  abdominal-wall-mass: 0.48
  anorexia: 0.08
  ascites: 0.08
  bloating: 0.13
  bowel-transition-point: 0.05
  central-obesity: 0.32
  chronic-cough: 0.07
  constipation: 0.14
  course-days: 0.11
  course-hours: 0.14
  course-months: 0.62
  course-weeks: 0.13
  dilated-small-bowel: 0.06
  exertional-symptoms: 0.42
  fever: 0.03
  gradual-onset: 0.48
  incidental-presentation: 0.25
  irreducible-bulge: 0.2
  ischemic-bowel: 0.03
  leukocytosis: 0.07
  local-tenderness: 0.28
  lump-varies-in-size: 0.48
  nausea: {rate: 0.377, source: NHAMCS 2016-2021 without 2019, n: 35}  # written as 0.14
  obstipation: 0.04
  onset-at-birth: 0.17
  painful-mass: 0.25
  painless-mass: 0.48
  periumbilical-pain: 0.45
  periumbilical-tenderness: 0.3
  reducible-bulge: 0.75
  relief-with-rest: 0.28
  skin-erythema: 0.08
  skin-ulcer: 0.03
  slow-growing-mass: 0.32
  umbilical-bulge: 0.95
  vomiting: {rate: 0.153, source: NHAMCS 2016-2021 without 2019, n: 35}  # written as 0.1
  worse-standing: 0.32
  worse-with-use: 0.22
