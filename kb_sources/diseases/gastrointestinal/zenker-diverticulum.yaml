# yaml-language-server: $schema=../../schema/disease.json
name: Zenker diverticulum
synonyms:
  - Zenker's
  - pharyngeal pouch
  - pharyngoesophageal diverticulum
  - hypopharyngeal diverticulum
  - cricopharyngeal diverticulum
icd10cm: [K22.5]
expected: 0.00004
ages: {"<15": 0.002, 15-44: 0.04, 45-64: 0.7, 65+: 4.5}
usual_ages: {from: 53, to: 89}
sexes: {male: 1.6, female: 1}
urgency: routine
course: chronic
causes:
  aspiration-pneumonia: 0.15
risks:
  known-reflux: 2
  northern-european-ancestry: 1.6
  recent-pneumonia: 3
findings:
  anorexia: 0.17
  aspiration-risk: 0.35
  bad-taste: 0.22
  belching: 0.17
  choking-episode: 0.35
  chronic-cough: 0.4
  cough-with-swallowing: 0.42
  course-days: 0.03
  course-hours: 0.01
  course-months: 0.85
  course-weeks: 0.11
  dependent-segment-opacity: 0.1
  drooling: 0.1
  dysphagia: 0.9
  dysphagia-liquids: 0.3
  dysphagia-solids: 0.72
  fatigue: 0.28
  food-impaction: 0.17
  globus: 0.48
  gradual-onset: 0.72
  gurgling-in-throat: 0.38
  halitosis: 0.55
  heartburn: 0.18
  hiatal-hernia: 0.28
  hoarseness: 0.2
  hypoalbuminemia: 0.1
  lateral-neck-mass: 0.13
  muffled-voice: 0.1
  neck-pain: 0.06
  nocturnal-cough: 0.28
  odynophagia: 0.08
  pharyngeal-pouch: 0.95
  progressive-course: 0.36
  progressive-dysphagia: 0.55
  recurrent-respiratory-infections: 0.22
  regurgitation: 0.82
  regurgitation-undigested-food: 0.78
  sore-throat: 0.1
  symptoms-worse-lying-down: 0.28
  throat-clearing: 0.3
  vomiting: 0.12
  weight-loss: 0.35
