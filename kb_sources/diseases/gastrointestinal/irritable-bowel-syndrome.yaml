# yaml-language-server: $schema=../../schema/disease.json
name: Irritable bowel syndrome
synonyms: [IBS, irritable colon, spastic colon]
mondo: MONDO:0005052
icd10cm: [K58]
icd9cm: ["564.1"]
expected: 0.00025
ages: {"<15": 0.2, 15-44: 1.3, 45-64: 0.9, 65+: 0.5}
sexes: {male: 1, female: 2}
urgency: routine
course: relapsing
risks:
  known-anxiety: 2.5
  known-depression: 1.8
  known-fibromyalgia: 5
  known-irritable-bowel: 14
  known-migraine: 1.5
  psychosocial-stress: 3.5
  recent-diarrheal-illness: 3
findings:
  abdominal-distension: 0.2
  abdominal-pain: 0.985
  abdominal-tenderness: 0.2
  alternating-bowel-habit: 0.5
  antimotility-drug-use: 0.025
  anxiety: 0.2
  belching: 0.025
  bloating: 0.8
  change-in-bowel-habit: 0.5
  chronic-diarrhea: 0.5
  colicky-pain: 0.025
  constipation: 0.5
  course-months: 0.985
  course-weeks: 0.025
  crampy-abdominal-pain: 0.8
  depressed-mood: 0.025
  diarrhea: 0.8
  diffuse-abdominal-pain: 0.2
  dyspareunia: 0.025
  dyspepsia: 0.2
  episodic-course: 0.8
  fatigue: 0.2
  fecal-urgency: 0.2
  flatulence: 0.5
  heartburn: 0.025
  hyperactive-bowel-sounds: 0.025
  insomnia: 0.025
  lactose-intolerance: 0.2
  laxative-use: 0.025
  llq-pain: 0.2
  llq-tenderness: 0.2
  lower-abdominal-pain: 0.5
  lower-abdominal-tenderness: 0.2
  mucus-in-stool: 0.5
  narrow-stools: 0.025
  nausea: 0.2
  pain-relieved-by-defecation: 0.8
  pelvic-pain: 0.025
  postprandial-pain: 0.5
  recurrent-abdominal-pain: 0.8
  recurrent-headache: 0.025
  symptoms-with-gluten: 0.025
  tenesmus: 0.5
  urinary-frequency: 0.025
  watery-diarrhea: 0.2
  widespread-pain: 0.025
