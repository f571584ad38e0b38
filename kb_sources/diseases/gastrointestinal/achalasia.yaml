# yaml-language-server: $schema=../../schema/disease.json
name: Achalasia
synonyms: [achalasia cardia, cardiospasm, esophageal achalasia]
mondo: MONDO:0008698
icd10cm: [K22.0]
icd9cm: ["530.0"]
expected: 0.00004
ages: {"<15": 0.1, 15-44: 0.8, 45-64: 1.3, 65+: 1.7}
usual_ages: {from: 19, to: 81}
urgency: routine
course: chronic
causes:
  aspiration-pneumonia: 0.06
risks:
  immigrant: 1.5
  known-down-syndrome: 5
  latin-america-stay: 1.5
findings:
  anorexia: 0.28
  aspiration-risk: 0.03
  bird-beak-esophagus: 0.75
  chest-pain: 0.42
  chest-tightness: 0.03
  choking-episode: 0.08
  chronic-cough: 0.03
  cough: 0.28
  cough-with-swallowing: 0.12
  course-days: 0.02
  course-hours: 0.01
  course-months: 0.88
  course-weeks: 0.09
  dilated-esophagus: 0.66
  drooling: 0.03
  dysphagia: 0.94
  dysphagia-liquids: 0.66
  dysphagia-solids: 0.88
  dysphagia-solids-then-liquids: 0.1
  epigastric-pain: 0.03
  esophageal-aperistalsis: 0.88
  esophageal-spasm-on-manometry: 0.03
  esophageal-stricture: 0.17
  fatigue: 0.03
  food-impaction: 0.12
  globus: 0.1
  gradual-onset: 0.66
  halitosis: 0.17
  heartburn: 0.32
  hiccups: 0.03
  hoarseness: 0.03
  intermittent-dysphagia: 0.17
  known-reflux: 0.17
  les-relaxation-impaired: 0.92
  nausea: 0.03
  nocturnal-cough: 0.17
  odynophagia: 0.03
  pain-radiating-to-back: 0.03
  postprandial-pain: 0.17
  postprandial-vomiting: 0.17
  ppi-use: 0.17
  pressure-chest-pain: 0.03
  progressive-course: 0.35
  progressive-dysphagia: 0.66
  pulmonary-infiltrate: 0.03
  recent-pneumonia: 0.03
  recurrent-respiratory-infections: 0.03
  refractory-to-acid-suppression: 0.17
  regurgitation: 0.66
  regurgitation-undigested-food: 0.52
  substernal-chest-pain: 0.17
  symptoms-with-hot-or-cold-drinks: 0.03
  symptoms-worse-lying-down: 0.17
  thin-habitus: 0.03
  underweight: 0.03
  vomiting: 0.17
  vomiting-old-food: 0.15
  weight-loss: 0.55
  widened-mediastinum: 0.03
