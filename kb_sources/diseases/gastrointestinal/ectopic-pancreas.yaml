# yaml-language-server: $schema=../../schema/disease.json
name: Ectopic pancreas
synonyms: [heterotopic pancreas, pancreatic heterotopia, pancreatic rest, aberrant pancreas]
icd10cm: [Q45.3]
expected: 0.0000015
ages: {"<15": 0.4, 15-44: 1.3, 45-64: 1.4, 65+: 0.7}
usual_ages: {from: 8, to: 73}
sexes: {male: 1.4, female: 1}
urgency: routine
course: chronic
causes:
  gastric-outlet-obstruction: 0.08
  intussusception: 0.08
findings:
  abdominal-pain: 0.7
  anemia: 0.13
  bloating: 0.17
  bowel-wall-thickening: 0.17
  chronic-inflammatory-infiltrate: 0.17
  circumscribed-mass: 0.32
  course-days: 0.17
  course-hours: 0.1
  course-months: 0.52
  course-weeks: 0.15
  cystic-mass: 0.17
  duodenal-mass: 0.17
  dyspepsia: 0.22
  epigastric-pain: 0.5
  epigastric-tenderness: 0.28
  gastric-mass: 0.48
  heterotopic-pancreatic-tissue: 0.93
  high-pancreatic-enzymes: 0.15
  incidental-presentation: 0.28
  melena: 0.1
  nausea: 0.35
  pyloric-narrowing: 0.1
  recurrent-abdominal-pain: 0.3
  small-bowel-mass: 0.25
  submucosal-gut-mass: 0.75
  vomiting: 0.32
  weight-loss: 0.13
