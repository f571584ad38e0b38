# yaml-language-server: $schema=../../schema/disease.json
name: Chronic eosinophilic pneumonia
synonyms:
  - Carrington disease
  - idiopathic chronic eosinophilic pneumonia
  - ICEP
mondo: MONDO:0004806
icd10cm: [J82.81]
expected: 0.000008
ages: {"<15": 0.08, 15-44: 1, 45-64: 1.7, 65+: 0.9}
usual_ages: {from: 24, to: 75}
sexes: {male: 0.5, female: 1}
urgency: routine
course: relapsing
broader: eosinophilic-pneumonia
risks:
  chest-radiation: 6
  chronic-sinusitis: 3
  known-asthma: 7
  known-atopy: 4
findings:
  anemia: 0.25
  anorexia: 0.25
  antibiotic-failure: 0.58
  bilateral-infiltrates: 0.8
  chest-pain: 0.14
  chest-tightness: 0.2
  chills: 0.14
  cough: 0.9
  course-days: 0.07
  course-months: 0.5
  course-weeks: 0.43
  crackles: 0.38
  dry-cough: 0.58
  dyspnea: 0.78
  eosinophilia: 0.92
  exertional-dyspnea: 0.65
  fatigue: 0.58
  fever: 0.58
  generalized-weakness: 0.26
  ground-glass-opacities: 0.72
  headache: 0.12
  hemoptysis: 0.05
  high-crp: 0.78
  high-esr: 0.78
  high-exhaled-nitric-oxide: 0.4
  high-ige: 0.55
  hilar-lymphadenopathy: 0.16
  hypoxemia: 0.38
  lavage-eosinophilia: 0.93
  leukocytosis: 0.58
  lobar-consolidation: 0.4
  low-dlco: 0.48
  malaise: 0.45
  marked-eosinophilia: 0.7
  migratory-infiltrates: 0.3
  myalgia: 0.09
  nasal-polyps: 0.1
  night-sweats: 0.35
  nonresolving-pneumonia: 0.45
  obstructive-spirometry: 0.28
  peripheral-consolidation: 0.82
  pleural-effusion: 0.08
  productive-cough: 0.3
  progressive-dyspnea: 0.5
  restrictive-spirometry: 0.38
  steroid-responsive: 0.92
  tachypnea: 0.25
  thrombocytosis: 0.22
  tissue-eosinophilia: 0.78
  upper-lobe-opacity: 0.58
  weight-loss: 0.5
  wheezing: 0.38
