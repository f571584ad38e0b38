# yaml-language-server: $schema=../../schema/disease.json
name: Functional constipation
synonyms:
  - constipation
  - chronic idiopathic constipation
  - slow-transit constipation
  - simple constipation
  - dyssynergic defecation
  - opioid-induced constipation
mondo: MONDO:0002203
icd10cm: [K59.0]
expected: 0.006
ages: {"<15": 2.2, 15-44: 0.8, 45-64: 0.7, 65+: 1.6}
usual_ages: {from: 1.5, to: 82}
sexes: {male: 0.65, female: 1}
urgency: routine
course: chronic
causes:
  anal-fissure: 0.07
  fecal-impaction: 0.07
  hemorrhoids: 0.1
risks:
  anticholinergic-use: 2
  calcium-channel-blocker-use: 1.3
  immobility: 2
  iron-supplement-use: 2.5
  laxative-use: 7
  low-fluid-intake: 3
  opioid-use: 3
  poor-diet: 2.5
  postpartum: 1.5
  pregnancy: 1.8
  psychosocial-stress: 1.3
  sedentary: 2
findings:
  abdominal-distension: 0.35
  abdominal-pain: 0.55
  abdominal-tenderness: 0.28
  alternating-bowel-habit: 0.05
  anal-tear: 0.08
  anorexia: 0.22
  bedwetting: 0.05
  belching: 0.1
  bloating: 0.58
  change-in-bowel-habit: 0.22
  colicky-pain: 0.2
  constipation: 0.95
  course-days: 0.26
  course-hours: 0.06
  course-months: 0.48
  course-weeks: 0.2
  crampy-abdominal-pain: 0.42
  decreased-bowel-sounds: 0.1
  diarrhea: 0.05
  diffuse-abdominal-pain: 0.2
  early-satiety: 0.12
  episodic-course: 0.25
  fatigue: 0.14
  fecal-incontinence: 0.11
  fecal-loading: 0.72
  flatulence: 0.32
  fussiness: 0.08
  gradual-onset: 0.48
  hard-stools: 0.8
  hematochezia: 0.12
  hemorrhoidal-swelling: 0.12
  impacted-stool: 0.24
  llq-mass: 0.15
  llq-pain: 0.22
  llq-tenderness: 0.17
  lower-abdominal-pain: 0.38
  malaise: 0.1
  mucus-in-stool: 0.05
  narrow-stools: 0.07
  nausea: 0.22
  pain-relieved-by-defecation: 0.32
  painful-defecation: 0.32
  periumbilical-pain: 0.14
  postprandial-pain: 0.1
  rectal-pain: 0.34
  recurrent-abdominal-pain: 0.25
  splinting-to-void: 0.05
  tenesmus: 0.45
  urinary-frequency: 0.06
  vomiting: {rate: 0.151, source: NHAMCS 2016-2021 without 2019, n: 463}  # written as 0.08
  worse-with-stress: 0.1
