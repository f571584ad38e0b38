# yaml-language-server: $schema=../../schema/disease.json
name: Acute bronchitis
synonyms: [acute tracheobronchitis, bronchitis, chest cold, viral bronchitis]
icd10cm: [J20, J40]
icd9cm: ["466.0", "490"]
urgency: routine
course: acute
risks:
  recent-respiratory-infection: 12
  recent-sore-throat: 6
  sick-contact: 5
  smoking: 1.4
findings:
  bronchial-wall-thickening: 0.025
  chest-pain: 0.2
  chest-tightness: 0.2
  chest-wall-tenderness: 0.2
  chills: 0.025
  chronic-cough: 0.025
  coarse-crackles: 0.025
  cough: 0.985
  course-days: 0.8
  course-weeks: 0.5
  dry-cough: 0.5
  dyspnea: 0.2
  exertional-dyspnea: 0.2
  fatigue: 0.5
  flu-like-illness: 0.2
  headache: 0.2
  hemoptysis: 0.025
  hoarseness: 0.025
  leukocytosis: 0.025
  low-grade-fever: 0.2
  malaise: 0.5
  mucoid-sputum: 0.5
  myalgia: 0.2
  nasal-congestion: 0.2
  nocturnal-cough: 0.2
  pharyngeal-erythema: 0.2
  pleuritic-chest-pain: 0.025
  postnasal-drip: 0.025
  productive-cough: 0.8
  prolonged-expiration: 0.025
  purulent-sputum: 0.5
  rhinorrhea: 0.2
  rhonchi: 0.5
  sneezing: 0.025
  sore-throat: 0.5
  substernal-chest-pain: 0.2
  wheezing: 0.5
