# yaml-language-server: $schema=../../schema/disease.json
name: Wandering spleen
synonyms: [splenic torsion, splenoptosis, torsion of a wandering spleen]
mondo: MONDO:0042963
icd10cm: [D73.89]
expected: 0.0000006
ages: {"<15": 2, 15-44: 1.6, 45-64: 0.2, 65+: 0.08}
usual_ages: {from: 4, to: 52}
sexes: {male: 1, female: 3}
urgency: emergency
course: relapsing
causes:
  splenic-infarction: 0.35
risks:
  multiparity: 3
findings:
  abdominal-distension: 0.22
  abdominal-guarding: 0.2
  abdominal-mass: 0.65
  abdominal-pain: 0.88
  abdominal-tenderness: 0.65
  anemia: 0.22
  anorexia: 0.17
  ascites: 0.22
  constipation: 0.12
  course-days: 0.35
  course-hours: 0.35
  course-months: 0.22
  course-weeks: 0.08
  displaced-spleen: 0.95
  fever: 0.22
  high-crp: 0.35
  high-pancreatic-enzymes: 0.08
  leukocytosis: 0.5
  lower-abdominal-pain: 0.35
  luq-pain: 0.35
  mobile-mass: 0.35
  nausea: 0.35
  recurrent-abdominal-pain: 0.35
  severe-abdominal-pain: 0.35
  splenic-infarct: 0.5
  splenomegaly: 0.65
  tachycardia: 0.25
  thrombocytopenia: 0.22
  vomiting: 0.5
  whirl-sign: 0.65
