# yaml-language-server: $schema=../../schema/disease.json
name: Lumbar hernia
synonyms: [Grynfeltt hernia, Petit hernia, Grynfeltt-Lesshaft hernia]
icd10cm: [K45]
expected: 0.0000006
ages: {"<15": 0.3, 15-44: 0.4, 45-64: 1.3, 65+: 2}
usual_ages: {from: 8, to: 84}
urgency: routine
course: chronic
broader: abdominal-wall-hernia
risks:
  abdominal-trauma: 6
  prior-abdominal-surgery: 2
findings:
  abdominal-distension: 0.09
  abdominal-pain: 0.25
  constipation: 0.1
  course-days: 0.08
  course-hours: 0.07
  course-months: 0.75
  course-weeks: 0.1
  dilated-small-bowel: 0.06
  fatty-mass: 0.35
  flank-mass: 0.82
  flank-pain: 0.42
  irreducible-bulge: 0.15
  local-tenderness: 0.18
  low-back-pain: 0.35
  lumbar-wall-defect: 0.92
  lump-varies-in-size: 0.4
  nausea: 0.1
  obesity: 0.22
  painful-mass: 0.32
  painless-mass: 0.38
  reducible-bulge: 0.7
  slow-growing-mass: 0.48
  soft-subcutaneous-lump: 0.3
  vomiting: 0.09
  worse-standing: 0.25
  worse-with-use: 0.18
