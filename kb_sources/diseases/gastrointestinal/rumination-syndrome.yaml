# yaml-language-server: $schema=../../schema/disease.json
name: Rumination syndrome
synonyms: [rumination disorder, merycism]
mondo: MONDO:0001301
icd10cm: [F98.21]
expected: 0.000004
ages: {"<15": 1.4, 15-44: 1.7, 45-64: 0.3, 65+: 0.1}
usual_ages: {from: 8, to: 48}
sexes: {male: 1, female: 2}
urgency: routine
course: chronic
risks:
  known-anxiety: 3
  known-eating-disorder: 5
  psychosocial-stress: 2
findings:
  anxiety: 0.3
  bad-taste: 0.08
  belching: 0.35
  bloating: 0.25
  constipation: 0.15
  course-months: 0.92
  dental-erosion: 0.14
  depressed-mood: 0.15
  dyspepsia: 0.25
  early-satiety: 0.18
  epigastric-pain: 0.28
  episodic-course: 0.4
  fear-of-eating: 0.15
  functional-impairment: 0.28
  halitosis: 0.18
  heartburn: 0.22
  nausea: 0.22
  postprandial-vomiting: 0.55
  refractory-to-acid-suppression: 0.58
  regurgitation: 0.95
  regurgitation-undigested-food: 0.92
  unexplained-symptoms: 0.2
  vomiting: 0.6
  weight-loss: 0.35
  worse-with-stress: 0.28
