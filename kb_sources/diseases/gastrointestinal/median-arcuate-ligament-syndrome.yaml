# yaml-language-server: $schema=../../schema/disease.json
name: Median arcuate ligament syndrome
synonyms:
  - celiac artery compression syndrome
  - Dunbar syndrome
  - MALS
mondo: MONDO:0017388
icd10cm: [I77.4]
expected: 0.000008
ages: {"<15": 0.4, 15-44: 2, 45-64: 0.9, 65+: 0.3}
usual_ages: {from: 15, to: 66}
sexes: {male: 0.25, female: 1}
urgency: routine
course: chronic
risks:
  known-anxiety: 2
  known-connective-tissue-disorder: 8
findings:
  abdominal-bruit: 0.38
  abdominal-pain-radiating-to-back: 0.2
  anorexia: 0.25
  anxiety: 0.25
  bloating: 0.38
  celiac-axis-hooking: 0.93
  constipation: 0.14
  course-days: 0.04
  course-hours: 0.01
  course-months: 0.83
  course-weeks: 0.12
  delayed-gastric-emptying: 0.12
  diarrhea: 0.17
  early-satiety: 0.32
  epigastric-pain: 0.9
  epigastric-tenderness: 0.45
  episodic-course: 0.5
  exertional-symptoms: 0.24
  fatigue: 0.25
  fear-of-eating: 0.42
  luq-pain: 0.14
  mesenteric-artery-stenosis: 0.88
  nausea: 0.58
  orthostatic-intolerance: 0.14
  pain-relieved-leaning-forward: 0.18
  palpitations: 0.1
  postprandial-pain: 0.82
  recurrent-abdominal-pain: 0.85
  refractory-to-acid-suppression: 0.45
  ruq-pain: 0.14
  saccular-arterial-outpouching: 0.06
  severe-abdominal-pain: 0.3
  thin-habitus: 0.55
  underweight: 0.28
  unexplained-symptoms: 0.35
  vomiting: 0.32
  weight-loss: 0.55
