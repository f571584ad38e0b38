# yaml-language-server: $schema=../../schema/disease.json
name: Mesenteric cyst
synonyms: [chylous mesenteric cyst, omental cyst, chylolymphatic cyst, mesenteric pseudocyst]
icd10cm: [K66.8]
expected: 0.000001
ages: {"<15": 2, 15-44: 1.1, 45-64: 0.7, 65+: 0.35}
usual_ages: {from: 0.5, to: 66}
sexes: {male: 1, female: 1.3}
urgency: routine
course: chronic
causes:
  small-bowel-obstruction: 0.18
findings:
  abdominal-cystic-mass: 0.95
  abdominal-distension: 0.5
  abdominal-mass: 0.58
  abdominal-pain: 0.75
  abdominal-tenderness: 0.4
  bland-cytology: 0.28
  calcified-mass: 0.08
  chronic-inflammatory-infiltrate: 0.25
  chylous-fluid: 0.2
  circumscribed-mass: 0.55
  constipation: 0.22
  course-days: 0.22
  course-hours: 0.12
  course-months: 0.48
  course-weeks: 0.18
  dilated-small-bowel: 0.15
  early-satiety: 0.12
  fever: 0.09
  incidental-presentation: 0.17
  leukocytosis: 0.18
  mesenteric-mass: 0.78
  mobile-mass: 0.35
  nausea: 0.3
  recurrent-abdominal-pain: 0.22
  vomiting: 0.35
  weight-loss: 0.08
  whirl-sign: 0.09
