# yaml-language-server: $schema=../../schema/disease.json
name: Asthma
synonyms: [allergic asthma, aspirin-exacerbated respiratory disease, asthma attack, asthma exacerbation, bronchial asthma, cough-variant asthma, exercise-induced asthma, reactive airway disease, status asthmaticus]
mondo: MONDO:0004979
icd10cm: [J45]
icd9cm: ["493"]
expected: 0.01
ages: {"<15": 2, 15-44: 1.1, 45-64: 0.8, 65+: 0.6}
usual_ages: {from: 2.5, to: 68}
urgency: urgent
course: relapsing
causes:
  pneumomediastinum: 0.003
risks:
  allergen-exposure: 5
  animal-contact: 1.6
  athlete: 1.3
  beta-blocker-use: 1.2
  cat-contact: 1.5
  chronic-sinusitis: 2
  dust-fume-exposure: 1.7
  family-atopy: 4
  known-asthma: 11
  known-atopy: 4
  known-eczema: 3
  known-food-allergy: 2.5
  known-reflux: 1.3
  medication-nonadherence: 2
  mold-exposure: 2
  nsaid-use: 1.2
  obesity: 1.3
  recent-respiratory-infection: 4
  secondhand-smoke: 1.8
  sick-contact: 1.5
  strenuous-exercise: 2
findings:
  alkalemia: 0.1
  allergen-specific-ige: 0.45
  antibiotic-failure: 0.06
  anxiety: 0.12
  asthmatic-sputum: 0.25
  better-away-from-home: 0.06
  bronchial-wall-thickening: 0.15
  chest-pain: {rate: 0.123, source: NHAMCS 2016-2021 without 2019, n: 939}  # written as 0.03
  chest-retractions: 0.18
  chest-tightness: 0.66
  chronic-cough: 0.42
  cough: 0.78
  course-days: 0.24
  course-hours: 0.34
  course-months: 0.33
  course-weeks: 0.09
  cyanosis: 0.03
  decreased-breath-sounds: 0.17
  dry-cough: 0.42
  dyspnea: 0.85
  dyspnea-at-rest: 0.15
  eosinophilia: 0.17
  episodic-course: 0.42
  episodic-dyspnea: 0.66
  exercise-intolerance: 0.25
  exertional-dyspnea: 0.52
  exertional-symptoms: 0.42
  fatigue: 0.15
  fragmented-sleep: 0.14
  high-exhaled-nitric-oxide: 0.45
  high-ige: 0.42
  hypercapnia: 0.03
  hyperresonance: 0.07
  hypocapnia: 0.17
  hypoxemia: {rate: 0.114, source: NHAMCS 2016-2021 without 2019, n: 885}  # written as 0.17
  inhaled-steroid-use: 0.3
  inhaler-use: 0.42
  insomnia: 0.14
  itchy-eyes: 0.08
  lasting-minutes: 0.1
  leukotriene-antagonist-use: 0.03
  lung-hyperinflation: 0.17
  mucoid-sputum: 0.17
  nasal-congestion: 0.17
  nasal-polyps: 0.05
  nocturnal-cough: 0.5
  obstructive-spirometry: 0.66
  paroxysmal-cough: 0.14
  paroxysmal-nocturnal-dyspnea: 0.14
  post-tussive-vomiting: 0.05
  postnasal-drip: 0.08
  productive-cough: 0.17
  progressive-dyspnea: 0.17
  prolonged-expiration: 0.42
  pulsus-paradoxus: 0.03
  purulent-sputum: 0.06
  recurrent-respiratory-infections: 0.15
  respiratory-distress: 0.18
  respiratory-failure: 0.03
  reversible-obstruction: 0.75
  rhinorrhea: 0.17
  rhonchi: 0.17
  seasonal-pattern: 0.25
  sneezing: 0.17
  steroid-responsive: 0.35
  sudden-dyspnea: 0.17
  sudden-onset: 0.17
  swollen-nasal-mucosa: 0.17
  symptoms-resolved: 0.17
  symptoms-since-childhood: 0.17
  symptoms-worse-at-night: 0.42
  tachycardia: {rate: 0.338, source: NHAMCS 2016-2021 without 2019, n: 527}  # written as 0.17
  tachypnea: {rate: 0.318, source: NHAMCS 2016-2021 without 2019, n: 536}  # written as 0.42
  throat-clearing: 0.06
  throat-tightness: 0.06
  triggered-airway-symptoms: 0.52
  tripod-posture: 0.04
  wheezing: 0.85
  worse-in-morning: 0.17
  worse-with-cold: 0.25
