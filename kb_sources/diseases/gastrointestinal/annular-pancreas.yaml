# yaml-language-server: $schema=../../schema/disease.json
name: Annular pancreas
synonyms: [pancreas annulare, incomplete annular pancreas, ring pancreas]
mondo: MONDO:0008183
icd10cm: [Q45.1]
expected: 0.0000007
ages: {"<15": 3, 15-44: 0.8, 45-64: 0.7, 65+: 0.35}
usual_ages: {from: 0, to: 68}
urgency: urgent
course: chronic
causes:
  acute-pancreatitis: 0.18
  gastric-outlet-obstruction: 0.35
risks:
  known-down-syndrome: 20
findings:
  abdominal-distension: 0.32
  bile-duct-dilation: 0.12
  bilious-vomiting: 0.25
  congenital-anomalies: 0.15
  course-days: 0.28
  course-hours: 0.17
  course-months: 0.43
  course-weeks: 0.12
  dehydration: 0.18
  distended-stomach: 0.55
  double-bubble-sign: 0.3
  duodenal-ulcer: 0.09
  early-satiety: 0.22
  epigastric-pain: 0.5
  feeding-intolerance: 0.22
  high-pancreatic-enzymes: 0.2
  incidental-presentation: 0.13
  jaundice: 0.12
  nausea: 0.4
  newborn: 0.3
  pancreas-encircling-duodenum: 0.93
  pancreatic-inflammation: 0.17
  polyhydramnios: 0.15
  postprandial-pain: 0.27
  postprandial-vomiting: 0.42
  recurrent-abdominal-pain: 0.28
  vomiting: 0.75
  weight-loss: 0.27
