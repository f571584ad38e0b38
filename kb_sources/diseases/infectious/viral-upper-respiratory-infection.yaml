# yaml-language-server: $schema=../../schema/disease.json
name: Viral upper respiratory infection
synonyms:
  - acute nasopharyngitis
  - common cold
  - coryza
  - upper respiratory tract infection
  - URI
  - viral rhinitis
icd10cm: [J00, J06]
icd9cm: ["460", "465"]
urgency: routine
course: acute
causes:
  acute-bronchitis: 0.05
  acute-sinusitis: 0.02
risks:
  crowded-living: 1.6
  daycare-contact: 5
  sick-contact: 10
findings:
  altered-taste: 0.025
  anorexia: 0.025
  anosmia: 0.025
  cervical-lymphadenopathy: 0.2
  chills: 0.2
  clear-rhinorrhea: 0.5
  cough: 0.8
  course-days: 0.8
  course-hours: 0.2
  course-weeks: 0.025
  decongestant-use: 0.2
  dry-cough: 0.5
  ear-fullness: 0.2
  ear-pain: 0.025
  enlarged-tonsils: 0.025
  fatigue: 0.5
  fever: 0.2
  flu-like-illness: 0.025
  gradual-onset: 0.2
  headache: 0.5
  hoarseness: 0.2
  irritability: 0.025
  lacrimation: 0.2
  low-grade-fever: 0.2
  malaise: 0.5
  mucoid-sputum: 0.2
  myalgia: 0.2
  nasal-congestion: 0.8
  odynophagia: 0.2
  otitis-media: 0.025
  pharyngeal-erythema: 0.5
  postnasal-drip: 0.2
  productive-cough: 0.2
  purulent-nasal-discharge: 0.2
  recent-respiratory-infection: 0.2
  red-eye: 0.025
  rhinorrhea: 0.8
  sinus-pain: 0.2
  sinus-tenderness: 0.025
  sneezing: 0.5
  sore-throat: 0.8
  swollen-nasal-mucosa: 0.5
  tender-lymphadenopathy: 0.025
  throat-clearing: 0.025
  wheezing: 0.025
