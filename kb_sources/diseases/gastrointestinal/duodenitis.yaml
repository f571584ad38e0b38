# yaml-language-server: $schema=../../schema/disease.json
name: Duodenitis
synonyms: [peptic duodenitis, erosive duodenitis]
mondo: MONDO:0004627
icd10cm: [K29.8]
expected: 0.00008
ages: {"<15": 0.15, 15-44: 0.9, 45-64: 1.4, 65+: 1.4}
usual_ages: {from: 19, to: 77}
urgency: routine
course: chronic
risks:
  alcohol-use: 2
  aspirin-use: 2
  nsaid-use: 3
findings:
  abdominal-pain-radiating-to-back: 0.06
  acid-regurgitation: 0.12
  anemia: 0.12
  anorexia: 0.25
  belching: 0.25
  bloating: 0.4
  bowel-wall-thickening: 0.12
  burning-epigastric-pain: 0.5
  chronic-inflammatory-infiltrate: 0.5
  course-days: 0.3
  course-hours: 0.1
  course-months: 0.32
  course-weeks: 0.28
  dyspepsia: 0.6
  early-satiety: 0.2
  epigastric-pain: 0.8
  epigastric-tenderness: 0.6
  episodic-course: 0.25
  fecal-occult-blood: 0.12
  flatulence: 0.14
  gastric-erosions: 0.25
  h-pylori-positive: 0.4
  heartburn: 0.25
  hematemesis: 0.04
  inflamed-duodenum: 0.88
  melena: 0.12
  nausea: 0.5
  nocturnal-abdominal-pain: 0.2
  pain-relieved-by-food: 0.25
  postprandial-pain: 0.25
  recurrent-abdominal-pain: 0.35
  relief-with-antacids: 0.4
  ruq-pain: 0.1
  symptoms-after-spicy-food: 0.2
  upper-abdominal-pain: 0.84
  vomiting: 0.25
  weight-loss: 0.06
