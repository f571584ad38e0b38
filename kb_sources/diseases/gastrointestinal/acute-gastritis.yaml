# yaml-language-server: $schema=../../schema/disease.json
name: Acute gastritis
synonyms:
  - erosive gastritis
  - hemorrhagic gastritis
  - alcoholic gastritis
  - NSAID gastropathy
icd10cm: [K29.0, K29.2, K29.7, K29.9, K29.6]
expected: 0.0045
ages: {"<15": 0.45, 15-44: 1.4, 45-64: 1.1, 65+: 0.9}
usual_ages: {from: 13, to: 76}
sexes: {male: 0.85, female: 1}
urgency: routine
course: acute
broader: gastritis
risks:
  alcohol-binge: 6
  alcohol-use: 1.4
  analgesic-overuse: 4
  aspirin-use: 2
  caffeine-use: 1.6
  corticosteroid-use: 2
  heavy-alcohol-use: 3
  iron-supplement-use: 1.6
  mechanical-ventilation: 3
  nsaid-use: 3.5
  psychosocial-stress: 1.7
  smoking: 1.4
  suspect-food: 2
findings:
  abdominal-distension: 0.06
  abdominal-pain: 0.9
  abdominal-pain-radiating-to-back: 0.05
  acid-regurgitation: 0.18
  anemia: 0.1
  anorexia: 0.42
  bad-taste: 0.08
  belching: 0.32
  bloating: 0.38
  burning-epigastric-pain: 0.58
  chest-pain: 0.08
  chronic-inflammatory-infiltrate: 0.35
  coffee-ground-emesis: 0.08
  course-days: 0.42
  course-hours: 0.42
  course-months: 0.04
  course-weeks: 0.12
  crampy-abdominal-pain: 0.17
  dehydration: 0.1
  diarrhea: 0.1
  dizziness: 0.09
  dyspepsia: 0.55
  early-satiety: 0.28
  epigastric-pain: 0.8
  epigastric-tenderness: 0.7
  episodic-course: 0.18
  fatigue: 0.14
  fecal-occult-blood: 0.17
  flatulence: 0.14
  gastric-erosions: 0.9
  gradual-onset: 0.2
  h-pylori-positive: 0.25
  heartburn: 0.32
  hematemesis: 0.09
  hiccups: 0.05
  high-bun: 0.08
  leukocytosis: 0.15
  luq-pain: 0.14
  luq-tenderness: 0.1
  malaise: 0.17
  melena: 0.07
  nausea: 0.72
  nocturnal-abdominal-pain: 0.14
  pain-after-fatty-meals: 0.1
  pain-relieved-by-food: 0.12
  postprandial-pain: 0.42
  postprandial-vomiting: 0.2
  recurrent-abdominal-pain: 0.18
  reflux-worse-lying-down: 0.07
  relief-with-antacids: 0.48
  retching: 0.14
  severe-abdominal-pain: 0.14
  substernal-chest-pain: 0.05
  sudden-onset: 0.28
  symptoms-after-spicy-food: 0.38
  tachycardia: {rate: 0.183, source: NHAMCS 2016-2021 without 2019, n: 78}  # written as 0.14
  thickened-gastric-folds: 0.14
  upper-abdominal-pain: 0.88
  vomiting: 0.48
  worse-with-stress: 0.14
  tachypnea: {rate: 0.2, source: NHAMCS 2016-2021 without 2019, n: 77}  # added by counting
