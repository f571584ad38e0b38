# yaml-language-server: $schema=../../schema/disease.json
name: Irritable bowel syndrome
synonyms: [IBS, IBS-C, IBS-D, irritable bowel, irritable colon, spastic colon]
mondo: MONDO:0005052
icd10cm: [K58]
icd9cm: ["564.1"]
expected: 0.001
ages: {"<15": 0.3, 15-44: 1.6, 45-64: 1, 65+: 0.5}
usual_ages: {from: 16, to: 65}
sexes: {male: 1, female: 2}
urgency: routine
course: relapsing
risks:
  childhood-adversity: 2
  known-anxiety: 2.5
  known-depression: 1.8
  known-fibromyalgia: 5
  known-irritable-bowel: 14
  known-migraine: 1.5
  psychosocial-stress: 3.5
  recent-diarrheal-illness: 3
findings:
  abdominal-distension: 0.4
  abdominal-pain: 0.94
  abdominal-tenderness: 0.17
  alternating-bowel-habit: 0.48
  antimotility-drug-use: 0.12
  anxiety: 0.28
  back-pain: 0.12
  belching: 0.12
  bloating: 0.78
  change-in-bowel-habit: 0.42
  chronic-diarrhea: 0.42
  colicky-pain: 0.15
  constipation: 0.42
  course-days: 0.02
  course-hours: 0.01
  course-months: 0.88
  course-weeks: 0.09
  crampy-abdominal-pain: 0.66
  depressed-mood: 0.14
  diarrhea: 0.66
  diffuse-abdominal-pain: 0.25
  dyspareunia: 0.06
  dyspepsia: 0.17
  episodic-course: 0.66
  fatigue: 0.28
  fecal-urgency: 0.38
  flatulence: 0.42
  gradual-onset: 0.3
  hard-stools: 0.35
  heartburn: 0.14
  hematochezia: 0.04
  hyperactive-bowel-sounds: 0.15
  insomnia: 0.2
  lactose-intolerance: 0.17
  laxative-use: 0.12
  llq-pain: 0.25
  llq-tenderness: 0.17
  lower-abdominal-pain: 0.42
  lower-abdominal-tenderness: 0.17
  mucus-in-stool: 0.38
  narrow-stools: 0.08
  nausea: 0.17
  pain-after-fatty-meals: 0.15
  pain-relieved-by-defecation: 0.66
  painful-defecation: 0.06
  pelvic-pain: 0.07
  positive-hydrogen-breath-test: 0.12
  postprandial-pain: 0.42
  recurrent-abdominal-pain: 0.85
  recurrent-headache: 0.14
  symptoms-after-spicy-food: 0.18
  symptoms-resolved: 0.18
  symptoms-with-gluten: 0.12
  tenesmus: 0.3
  unexplained-symptoms: 0.22
  urinary-frequency: 0.12
  watery-diarrhea: 0.17
  widespread-pain: 0.03
  worse-in-morning: 0.22
  worse-late-in-day: 0.15
  worse-with-stress: 0.5
