# yaml-language-server: $schema=../../schema/disease.json
name: Functional dyspepsia
synonyms:
  - non-ulcer dyspepsia
  - indigestion
  - postprandial distress syndrome
  - epigastric pain syndrome
  - nervous stomach
mondo: MONDO:0002268
icd10cm: [K30]
expected: 0.0007
ages: {"<15": 0.4, 15-44: 1.5, 45-64: 1.1, 65+: 0.7}
usual_ages: {from: 17, to: 69}
sexes: {male: 0.65, female: 1}
urgency: routine
course: chronic
risks:
  caffeine-use: 1.5
  known-anxiety: 2.8
  known-depression: 2
  known-fibromyalgia: 2.5
  known-irritable-bowel: 5
  ppi-use: 2.5
  psychosocial-stress: 2.5
  recent-diarrheal-illness: 2
  smoking: 1.3
findings:
  abdominal-distension: 0.2
  acid-regurgitation: 0.14
  anorexia: 0.22
  anxiety: 0.38
  belching: 0.52
  bloating: 0.7
  burning-epigastric-pain: 0.48
  chest-pain: 0.08
  constipation: 0.14
  course-days: 0.09
  course-hours: 0.03
  course-months: 0.7
  course-weeks: 0.18
  delayed-gastric-emptying: 0.22
  depressed-mood: 0.2
  diarrhea: 0.1
  dizziness: 0.1
  dyspepsia: 0.9
  early-satiety: 0.62
  epigastric-pain: 0.75
  epigastric-tenderness: 0.38
  episodic-course: 0.55
  fatigue: 0.28
  flatulence: 0.28
  globus: 0.08
  gradual-onset: 0.5
  h-pylori-positive: 0.15
  headache: 0.15
  health-anxiety: 0.15
  heartburn: 0.26
  insomnia: 0.22
  luq-pain: 0.08
  nausea: 0.48
  nocturnal-abdominal-pain: 0.1
  pain-after-fatty-meals: 0.28
  pain-relieved-by-food: 0.13
  postprandial-pain: 0.55
  recurrent-abdominal-pain: 0.62
  reflux-worse-lying-down: 0.08
  refractory-to-acid-suppression: 0.42
  relief-with-antacids: 0.25
  retching: 0.07
  symptoms-after-spicy-food: 0.42
  unexplained-symptoms: 0.32
  upper-abdominal-pain: 0.78
  vomiting: 0.1
  weight-loss: 0.09
  worse-with-stress: 0.52
