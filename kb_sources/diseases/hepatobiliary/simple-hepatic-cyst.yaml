# yaml-language-server: $schema=../../schema/disease.json
name: Simple hepatic cyst
synonyms: [liver cyst, simple liver cyst, polycystic liver disease]
icd10cm: [Q44.6]
expected: 0.000012
ages: {"<15": 0.05, 15-44: 0.4, 45-64: 1.5, 65+: 2}
usual_ages: {from: 35, to: 83}
sexes: {male: 1, female: 3}
urgency: routine
course: chronic
risks:
  known-polycystic-kidneys: 30
findings:
  abdominal-distension: 0.22
  abdominal-pain: 0.42
  back-pain: 0.08
  bloating: 0.16
  circumscribed-mass: 0.5
  course-months: 0.78
  course-weeks: 0.12
  cystic-mass: 0.7
  dyspepsia: 0.12
  dyspnea: 0.07
  early-satiety: 0.18
  epigastric-pain: 0.14
  gradual-onset: 0.3
  hepatomegaly: 0.25
  high-alkaline-phosphatase: 0.1
  high-ggt: 0.15
  incidental-presentation: 0.58
  jaundice: 0.03
  liver-cysts: 0.95
  multiple-renal-cysts: 0.14
  nausea: 0.12
  ruq-mass: 0.14
  ruq-pain: 0.32
  ruq-tenderness: 0.1
  vomiting: 0.05
