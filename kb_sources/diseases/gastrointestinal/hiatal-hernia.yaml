# yaml-language-server: $schema=../../schema/disease.json
name: Hiatal hernia
synonyms:
  - hiatus hernia
  - sliding hiatal hernia
  - paraesophageal hernia
  - intrathoracic stomach
mondo: MONDO:0007721
icd10cm: [K44]
expected: 0.0006
ages: {"<15": 0.06, 15-44: 0.35, 45-64: 1.3, 65+: 2.8}
usual_ages: {from: 34, to: 85}
sexes: {male: 0.65, female: 1}
urgency: routine
course: chronic
causes:
  gastric-volvulus: 0.02
  gastroesophageal-reflux-disease: 0.6
  iron-deficiency-anemia: 0.12
risks:
  known-copd: 1.4
  known-reflux: 4.5
  multiparity: 1.5
  obesity: 1.9
  ppi-use: 3
  pregnancy: 1.5
  prior-gastric-surgery: 2.5
findings:
  acid-regurgitation: 0.5
  anemia: 0.2
  bad-taste: 0.17
  barrett-esophagus: 0.09
  belching: 0.42
  bloating: 0.32
  bowel-sounds-in-chest: 0.08
  chest-pain: 0.36
  chronic-cough: 0.17
  course-days: 0.09
  course-hours: 0.06
  course-months: 0.7
  course-weeks: 0.15
  dyspepsia: 0.32
  dysphagia: 0.3
  dyspnea: 0.24
  early-satiety: 0.32
  epigastric-pain: 0.45
  epigastric-tenderness: 0.2
  episodic-course: 0.35
  esophageal-ph-abnormal: 0.58
  esophagitis: 0.35
  fatigue: 0.15
  fecal-occult-blood: 0.12
  gastric-erosions: 0.17
  globus: 0.1
  heartburn: 0.62
  hiatal-hernia: 0.95
  hiccups: 0.09
  hoarseness: 0.09
  incidental-presentation: 0.3
  kyphosis: 0.1
  les-pressure-low: 0.55
  low-ferritin: 0.17
  melena: 0.04
  microcytosis: 0.15
  nausea: 0.27
  nocturnal-cough: 0.12
  odynophagia: 0.07
  palpitations: 0.07
  posterior-mediastinal-mass: 0.16
  postprandial-pain: 0.38
  postprandial-vomiting: 0.14
  reflux-worse-lying-down: 0.48
  refractory-to-acid-suppression: 0.22
  regurgitation: 0.55
  relief-with-antacids: 0.35
  retching: 0.08
  substernal-chest-pain: 0.32
  symptoms-after-spicy-food: 0.38
  throat-clearing: 0.1
  viscera-in-chest: 0.25
  vomiting: 0.2
