# yaml-language-server: $schema=../../schema/disease.json
name: Femoral hernia
synonyms:
  - crural hernia
  - incarcerated femoral hernia
  - strangulated femoral hernia
  - De Garengeot hernia
icd10cm: [K41]
expected: 0.00012
ages: {"<15": 0.02, 15-44: 0.3, 45-64: 1, 65+: 3.5}
usual_ages: {from: 36, to: 90}
sexes: {male: 0.25, female: 1}
urgency: urgent
course: relapsing
broader: abdominal-wall-hernia
causes:
  small-bowel-obstruction: 0.32
risks:
  frailty: 2.5
  known-copd: 1.6
  known-hernia: 5
  lifting-injury: 2.5
  multiparity: 2.2
  pregnancy: 1.4
findings:
  abdominal-distension: 0.32
  abdominal-hernia: 0.92
  abdominal-pain: 0.4
  abdominal-tenderness: 0.29
  anorexia: 0.18
  appendix-in-hernia: 0.03
  bilious-vomiting: 0.12
  bowel-air-fluid-levels: 0.27
  bowel-transition-point: 0.32
  bowel-wall-thickening: 0.14
  chronic-cough: 0.1
  colicky-pain: 0.22
  constipation: 0.25
  course-days: 0.25
  course-hours: 0.35
  course-months: 0.28
  course-weeks: 0.12
  crampy-abdominal-pain: 0.25
  dehydration: 0.14
  dilated-small-bowel: 0.35
  exertional-symptoms: 0.25
  femoral-canal-lump: 0.88
  fever: 0.09
  groin-bulge: 0.9
  groin-pain: 0.68
  high-bun: 0.17
  high-crp: 0.32
  high-lactate: 0.14
  high-pitched-bowel-sounds: 0.11
  hip-groin-pain: 0.12
  inflamed-appendix: 0.02
  irreducible-bulge: 0.62
  ischemic-bowel: 0.2
  leg-pain: 0.11
  leukocytosis: 0.2
  local-tenderness: 0.58
  lower-abdominal-pain: 0.35
  lump-varies-in-size: 0.2
  nausea: 0.34
  neutrophilia: 0.2
  obstipation: 0.22
  painful-mass: 0.55
  painless-mass: 0.22
  peritoneal-signs: 0.1
  reducible-bulge: 0.28
  skin-erythema: 0.15
  sudden-onset: 0.32
  tachycardia: 0.16
  thin-habitus: 0.35
  tympanitic-abdomen: 0.18
  vomiting: 0.32
  worse-standing: 0.28
