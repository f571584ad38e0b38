# yaml-language-server: $schema=../../schema/disease.json
name: Asthma
synonyms:
  - aspirin-exacerbated respiratory disease
  - asthma exacerbation
  - bronchial asthma
  - exercise-induced asthma
  - reactive airway disease
  - status asthmaticus
mondo: MONDO:0004979
icd10cm: [J45]
icd9cm: ["493"]
urgency: urgent
course: relapsing
risks:
  animal-contact: 1.6
  athlete: 1.3
  beta-blocker-use: 1.2
  chronic-sinusitis: 2
  dust-fume-exposure: 1.7
  family-atopy: 4
  known-asthma: 11
  known-atopy: 4
  known-reflux: 1.3
  medication-nonadherence: 2
  nsaid-use: 1.2
  obesity: 1.3
  recent-respiratory-infection: 4
  sick-contact: 1.5
  strenuous-exercise: 2
findings:
  alkalemia: 0.2
  anxiety: 0.025
  asthmatic-sputum: 0.5
  bronchial-wall-thickening: 0.025
  chest-pain: 0.025
  chest-tightness: 0.8
  chronic-cough: 0.5
  clear-rhinorrhea: 0.025
  cough: 0.8
  course-days: 0.2
  course-hours: 0.5
  course-months: 0.5
  course-weeks: 0.2
  cyanosis: 0.025
  decreased-breath-sounds: 0.2
  dry-cough: 0.5
  dyspnea: 0.8
  dyspnea-at-rest: 0.025
  eosinophilia: 0.2
  episodic-course: 0.5
  episodic-dyspnea: 0.8
  exercise-intolerance: 0.2
  exertional-dyspnea: 0.5
  exertional-symptoms: 0.5
  high-ige: 0.5
  hypercapnia: 0.025
  hyperresonance: 0.2
  hypocapnia: 0.2
  hypoxemia: 0.2
  increased-lung-volumes: 0.025
  inhaler-use: 0.5
  insomnia: 0.025
  lasting-minutes: 0.025
  leukotriene-antagonist-use: 0.025
  lung-hyperinflation: 0.2
  mucoid-sputum: 0.2
  nasal-congestion: 0.2
  nasal-polyps: 0.2
  nocturnal-cough: 0.5
  obstructive-spirometry: 0.8
  paroxysmal-nocturnal-dyspnea: 0.025
  postnasal-drip: 0.025
  productive-cough: 0.2
  progressive-dyspnea: 0.2
  prolonged-expiration: 0.5
  pulsus-paradoxus: 0.025
  respiratory-distress: 0.2
  respiratory-failure: 0.025
  reversible-obstruction: 0.8
  rhinorrhea: 0.2
  rhonchi: 0.2
  sneezing: 0.2
  sudden-dyspnea: 0.2
  sudden-onset: 0.2
  swollen-nasal-mucosa: 0.2
  symptoms-resolved: 0.2
  symptoms-since-childhood: 0.2
  tachycardia: 0.2
  tachypnea: 0.5
  triggered-airway-symptoms: 0.5
  wheezing: 0.8
  worse-in-morning: 0.2
  worse-late-in-day: 0.025
