# yaml-language-server: $schema=../../schema/disease.json
name: Acute exacerbation of COPD
synonyms:
  - COPD exacerbation
  - AECOPD
  - COPD flare
  - acute exacerbation of chronic bronchitis
  - infective exacerbation of COPD
icd10cm: [J44.1, J44.0]
expected: 0.009
ages: {"<15": 0.001, 15-44: 0.08, 45-64: 1.4, 65+: 3.3}
usual_ages: {from: 50, to: 87}
urgency: emergency
course: acute
broader: chronic-obstructive-pulmonary-disease
risks:
  dust-fume-exposure: 2
  home-oxygen: 30
  inhaled-steroid-use: 8
  inhaler-use: 9
  known-heart-failure: 2
  medication-nonadherence: 2
  recent-hospitalization: 2
  recent-respiratory-infection: 7
  recent-viral-illness: 3
  sick-contact: 3
findings:
  acidemia: 0.22
  anorexia: 0.2
  anxiety: 0.2
  barrel-chest: 0.28
  bilateral-leg-edema: 0.16
  bronchial-wall-thickening: 0.3
  chest-pain: 0.15
  chest-retractions: 0.18
  chest-tightness: 0.4
  chills: 0.1
  chronic-cough: 0.45
  coarse-crackles: 0.18
  confusion: 0.09
  copious-sputum: 0.32
  cough: 0.85
  course-days: 0.63
  course-hours: 0.25
  course-months: 0.01
  course-weeks: 0.11
  cyanosis: 0.12
  decreased-breath-sounds: 0.58
  dry-cough: 0.12
  dyspnea: 0.95
  dyspnea-at-rest: 0.5
  emphysema-on-imaging: 0.58
  episodic-course: 0.2
  episodic-dyspnea: 0.15
  exercise-intolerance: 0.5
  exertional-dyspnea: 0.7
  fatigue: 0.45
  fever: 0.18
  fixed-obstruction: 0.78
  fragmented-sleep: 0.3
  generalized-weakness: 0.2
  gradual-onset: 0.25
  haemophilus-or-moraxella: 0.2
  heavy-smoking: 0.62
  high-bicarbonate: 0.32
  high-crp: 0.52
  hypercapnia: 0.42
  hyperresonance: 0.2
  hypoxemia: {rate: 0.217, source: NHAMCS 2016-2021 without 2019, n: 399}  # written as 0.65
  known-copd: 0.88
  lethargy: 0.1
  leukocytosis: 0.38
  lung-hyperinflation: 0.62
  malaise: 0.3
  mucoid-sputum: 0.2
  neutrophilia: 0.35
  nasal-congestion: 0.14
  obstructive-spirometry: 0.92
  nocturnal-cough: 0.2
  orthopnea: 0.2
  other-respiratory-virus: 0.2
  positive-sputum-culture: 0.32
  paroxysmal-nocturnal-dyspnea: 0.1
  productive-cough: 0.68
  progressive-dyspnea: 0.75
  progressive-course: 0.35
  prolonged-expiration: 0.55
  pseudomonas: 0.06
  pursed-lip-breathing: 0.25
  purulent-sputum: 0.55
  respiratory-distress: 0.48
  recurrent-respiratory-infections: 0.25
  respiratory-failure: 0.25
  rhinorrhea: 0.18
  rhonchi: 0.4
  smoking: 0.88
  sore-throat: 0.12
  steroid-responsive: 0.45
  sweating: 0.1
  tachycardia: {rate: 0.353, source: NHAMCS 2016-2021 without 2019, n: 395}  # written as 0.52
  tachypnea: {rate: 0.442, source: NHAMCS 2016-2021 without 2019, n: 397}  # written as 0.68
  tripod-posture: 0.15
  thin-habitus: 0.15
  weight-loss: 0.12
  wheezing: 0.78
  worse-in-morning: 0.18
  marked-tachypnea: {rate: 0.073, source: NHAMCS 2016-2021 without 2019, n: 397}  # added by counting
