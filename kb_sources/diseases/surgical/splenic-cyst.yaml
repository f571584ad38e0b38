# yaml-language-server: $schema=../../schema/disease.json
name: Splenic cyst
synonyms: [epithelial splenic cyst, splenic epidermoid cyst, splenic pseudocyst, nonparasitic splenic cyst]
icd10cm: [D73.4]
expected: 0.000001
ages: {"<15": 1.2, 15-44: 1.8, 45-64: 0.5, 65+: 0.2}
usual_ages: {from: 7, to: 58}
sexes: {male: 1, female: 1.8}
urgency: routine
course: chronic
risks:
  abdominal-trauma: 5
findings:
  abdominal-cystic-mass: 0.65
  abdominal-distension: 0.3
  calcified-mass: 0.22
  circumscribed-mass: 0.5
  course-days: 0.1
  course-hours: 0.04
  course-months: 0.65
  course-weeks: 0.18
  cytokeratin-positive: 0.22
  dyspnea: 0.07
  early-satiety: 0.28
  elevated-hemidiaphragm: 0.09
  epigastric-pain: 0.2
  high-ca-125: 0.12
  high-ca-19-9: 0.25
  incidental-presentation: 0.25
  luq-mass: 0.48
  luq-pain: 0.62
  luq-tenderness: 0.28
  nausea: 0.22
  nonkeratinized-cyst-lining: 0.42
  shoulder-pain: 0.12
  splenic-cyst-seen: 0.95
  splenomegaly: 0.55
  thrombocytopenia: 0.08
  vomiting: 0.15
  weight-loss: 0.09
