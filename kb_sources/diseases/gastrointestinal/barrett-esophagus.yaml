# yaml-language-server: $schema=../../schema/disease.json
name: Barrett esophagus
synonyms:
  - Barrett's
  - Barrett metaplasia
  - columnar-lined esophagus
  - Barrett's oesophagus with dysplasia
mondo: MONDO:0013662
icd10cm: [K22.7]
expected: 0.0001
ages: {"<15": 0.01, 15-44: 0.25, 45-64: 1.5, 65+: 2.6}
usual_ages: {from: 39, to: 81}
sexes: {male: 2.4, female: 1}
urgency: routine
course: chronic
causes:
  esophageal-cancer: 0.02
  esophageal-stricture: 0.06
risks:
  known-reflux: 7
  known-sleep-apnea: 1.6
  northern-european-ancestry: 2
  obesity: 1.7
  ppi-use: 5
  smoking: 1.7
findings:
  acid-regurgitation: 0.58
  anemia: 0.05
  bad-taste: 0.17
  barrett-esophagus: 0.95
  belching: 0.25
  bloating: 0.14
  central-obesity: 0.45
  chest-pain: 0.17
  chronic-cough: 0.14
  course-days: 0.02
  course-months: 0.91
  course-weeks: 0.07
  dental-erosion: 0.08
  dyspepsia: 0.28
  dysphagia-solids: 0.17
  early-satiety: 0.06
  epigastric-pain: 0.24
  episodic-course: 0.3
  epithelial-dysplasia: 0.14
  esophageal-ph-abnormal: 0.85
  esophageal-stricture: 0.06
  esophageal-ulcer: 0.08
  esophagitis: 0.38
  gastric-intestinal-metaplasia: 0.12
  globus: 0.1
  heartburn: 0.75
  hiatal-hernia: 0.72
  hoarseness: 0.1
  incidental-presentation: 0.3
  les-pressure-low: 0.62
  nausea: 0.1
  odynophagia: 0.06
  postprandial-pain: 0.22
  reflux-worse-lying-down: 0.48
  refractory-to-acid-suppression: 0.22
  regurgitation: 0.6
  relief-with-antacids: 0.45
  sore-throat: 0.08
  substernal-chest-pain: 0.14
  symptoms-after-spicy-food: 0.35
  symptoms-worse-at-night: 0.28
  throat-clearing: 0.1
