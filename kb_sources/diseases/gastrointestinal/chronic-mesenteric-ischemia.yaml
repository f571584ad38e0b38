# yaml-language-server: $schema=../../schema/disease.json
name: Chronic mesenteric ischemia
synonyms:
  - intestinal angina
  - abdominal angina
  - mesenteric artery stenosis
  - chronic intestinal ischemia
mondo: MONDO:0004622
icd10cm: [K55.1]
expected: 0.00004
ages: {"<15": 0.002, 15-44: 0.08, 45-64: 1, 65+: 3.8}
usual_ages: {from: 47, to: 86}
sexes: {male: 0.4, female: 1}
urgency: urgent
course: chronic
causes:
  acute-mesenteric-ischemia: 0.08
risks:
  heavy-smoking: 3
  known-coronary-disease: 5
  known-diabetes: 1.6
  known-hyperlipidemia: 2
  known-hypertension: 2
  known-peripheral-arterial-disease: 14
  prior-stroke: 2.5
  smoking: 3.2
findings:
  abdominal-bruit: 0.48
  abdominal-pain: 0.94
  anemia: 0.25
  anorexia: 0.2
  bloating: 0.28
  cachexia: 0.22
  carotid-bruit: 0.2
  claudication: 0.25
  constipation: 0.14
  course-days: 0.04
  course-hours: 0.01
  course-months: 0.75
  course-weeks: 0.2
  crampy-abdominal-pain: 0.48
  diarrhea: 0.3
  diffuse-abdominal-pain: 0.3
  diminished-leg-pulses: 0.38
  early-satiety: 0.35
  elevated-blood-pressure: 0.45
  epigastric-pain: 0.58
  epigastric-tenderness: 0.2
  episodic-course: 0.45
  fatigue: 0.28
  fear-of-eating: 0.62
  fecal-occult-blood: 0.14
  flatulence: 0.15
  gastric-erosions: 0.17
  gastric-ulcer: 0.08
  high-cholesterol: 0.4
  hypoalbuminemia: 0.3
  leukocytosis: 0.14
  mesenteric-artery-stenosis: 0.95
  mesenteric-vessel-occlusion: 0.42
  nausea: 0.4
  pain-out-of-proportion: 0.25
  periumbilical-pain: 0.38
  postprandial-pain: 0.88
  progressive-course: 0.55
  recurrent-abdominal-pain: 0.82
  refractory-to-acid-suppression: 0.32
  underweight: 0.35
  vomiting: 0.22
  weight-loss: 0.8
