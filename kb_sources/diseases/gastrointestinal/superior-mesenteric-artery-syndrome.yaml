# yaml-language-server: $schema=../../schema/disease.json
name: Superior mesenteric artery syndrome
synonyms:
  - SMA syndrome
  - Wilkie syndrome
  - cast syndrome
  - aortomesenteric duodenal compression
mondo: MONDO:0002687
icd10cm: [K55.1]
expected: 0.00001
ages: {"<15": 0.9, 15-44: 2.2, 45-64: 0.4, 65+: 0.35}
usual_ages: {from: 12, to: 62}
sexes: {male: 0.5, female: 1}
urgency: urgent
course: chronic
risks:
  burns: 8
  immobility: 3
  known-cancer: 1.6
  known-cerebral-palsy: 8
  known-eating-disorder: 20
  known-spinal-cord-injury: 8
  prior-gastric-surgery: 4
  prior-spine-surgery: 10
findings:
  abdominal-distension: 0.45
  alkalemia: 0.2
  anemia: 0.2
  anorexia: 0.52
  belching: 0.25
  bilious-vomiting: 0.58
  bloating: 0.5
  bowel-transition-point: 0.35
  cachexia: 0.25
  constipation: 0.2
  course-days: 0.25
  course-hours: 0.12
  course-months: 0.4
  course-weeks: 0.23
  dehydration: 0.35
  delayed-gastric-emptying: 0.45
  distended-stomach: 0.8
  double-bubble-sign: 0.14
  early-satiety: 0.65
  epigastric-pain: 0.8
  epigastric-tenderness: 0.48
  fatigue: 0.3
  fear-of-eating: 0.32
  generalized-weakness: 0.28
  heartburn: 0.22
  high-bicarbonate: 0.25
  high-bun: 0.25
  hypoalbuminemia: 0.2
  hypochloremia: 0.25
  hypokalemia: 0.3
  hyponatremia: 0.17
  narrow-aortomesenteric-angle: 0.95
  nausea: 0.82
  pain-relieved-leaning-forward: 0.32
  pain-worse-supine: 0.28
  postprandial-pain: 0.72
  postprandial-vomiting: 0.68
  recurrent-abdominal-pain: 0.48
  scoliosis: 0.1
  succussion-splash: 0.22
  tachycardia: 0.28
  thin-habitus: 0.72
  tympanitic-abdomen: 0.2
  underweight: 0.72
  vomiting: 0.82
  weight-loss: 0.8
