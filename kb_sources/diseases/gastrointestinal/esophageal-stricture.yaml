# yaml-language-server: $schema=../../schema/disease.json
name: Esophageal stricture
synonyms:
  - peptic stricture
  - benign esophageal stricture
  - esophageal stenosis
  - Schatzki ring
  - corrosive esophageal stricture
icd10cm: [K22.2]
expected: 0.0005
ages: {"<15": 0.15, 15-44: 0.35, 45-64: 1.2, 65+: 3}
usual_ages: {from: 31, to: 86}
sexes: {male: 1.2, female: 1}
urgency: routine
course: chronic
causes:
  esophageal-food-impaction: 0.18
risks:
  bisphosphonate-use: 2
  caustic-exposure: 50
  chest-radiation: 8
  known-reflux: 5
  known-sjogren-or-scleroderma: 5
  neck-radiation: 6
  nsaid-use: 1.4
  ppi-use: 2.5
  prior-lung-surgery: 8
findings:
  acid-regurgitation: 0.38
  anemia: 0.1
  anorexia: 0.14
  barrett-esophagus: 0.15
  belching: 0.12
  choking-episode: 0.14
  chronic-cough: 0.12
  cough-with-swallowing: 0.12
  course-days: 0.07
  course-hours: 0.06
  course-months: 0.65
  course-weeks: 0.22
  dehydration: 0.06
  dilated-esophagus: 0.17
  drooling: 0.07
  dysphagia: 0.95
  dysphagia-solids: 0.9
  dysphagia-solids-then-liquids: 0.2
  epigastric-pain: 0.14
  esophageal-ph-abnormal: 0.55
  esophageal-stricture: 0.95
  esophageal-ulcer: 0.12
  esophageal-web: 0.14
  esophagitis: 0.48
  fear-of-eating: 0.1
  food-impaction: 0.4
  globus: 0.17
  gradual-onset: 0.65
  heartburn: 0.58
  hiatal-hernia: 0.55
  hoarseness: 0.06
  hypoalbuminemia: 0.1
  intermittent-dysphagia: 0.32
  odynophagia: 0.2
  progressive-course: 0.33
  progressive-dysphagia: 0.58
  recurrent-respiratory-infections: 0.06
  reflux-worse-lying-down: 0.28
  regurgitation: 0.48
  regurgitation-undigested-food: 0.28
  relief-with-antacids: 0.22
  substernal-chest-pain: 0.24
  vomiting: 0.18
  weight-loss: 0.25
