# yaml-language-server: $schema=../../schema/disease.json
name: Eosinophilic esophagitis
synonyms:
  - EoE
  - allergic esophagitis
  - eosinophilic oesophagitis
mondo: MONDO:0005361
icd10cm: [K20.0]
expected: 0.00015
ages: {"<15": 1, 15-44: 1.8, 45-64: 0.8, 65+: 0.25}
usual_ages: {from: 4, to: 57}
sexes: {male: 3, female: 1}
urgency: routine
course: chronic
broader: esophagitis
causes:
  esophageal-food-impaction: 0.3
  esophageal-stricture: 0.22
risks:
  family-atopy: 2.2
  known-asthma: 3.2
  known-atopy: 3.5
  known-eczema: 3
  known-food-allergy: 7
findings:
  acid-regurgitation: 0.22
  allergen-specific-ige: 0.52
  anorexia: 0.1
  chest-pain: 0.32
  choking-episode: 0.15
  chronic-cough: 0.06
  course-days: 0.05
  course-hours: 0.17
  course-months: 0.68
  course-weeks: 0.1
  drooling: 0.09
  dysphagia: 0.85
  dysphagia-solids: 0.8
  eczematous-rash: 0.12
  eosinophilia: 0.38
  epigastric-pain: 0.22
  episodic-course: 0.45
  esophageal-rings-furrows: 0.85
  esophageal-stricture: 0.28
  esophageal-web: 0.12
  esophageal-white-plaques: 0.42
  esophagitis: 0.22
  failure-to-thrive: 0.08
  fear-of-eating: 0.12
  food-impaction: 0.52
  gastroesophageal-mucosal-tear: 0.06
  globus: 0.17
  heartburn: 0.38
  high-ige: 0.5
  intermittent-dysphagia: 0.62
  itchy-nose: 0.2
  nausea: 0.17
  odynophagia: 0.17
  poor-feeding: 0.09
  refractory-to-acid-suppression: 0.48
  regurgitation: 0.25
  retching: 0.12
  seasonal-pattern: 0.22
  steroid-responsive: 0.45
  substernal-chest-pain: 0.28
  throat-tightness: 0.12
  tissue-eosinophilia: 0.95
  vomiting: 0.22
  weight-loss: 0.1
