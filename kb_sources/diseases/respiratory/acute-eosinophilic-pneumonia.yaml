# yaml-language-server: $schema=../../schema/disease.json
name: Acute eosinophilic pneumonia
synonyms:
  - AEP
  - idiopathic acute eosinophilic pneumonia
  - smoking-induced eosinophilic pneumonia
mondo: MONDO:0019122
icd10cm: [J82.82]
expected: 0.00001
ages: {"<15": 0.2, 15-44: 2.2, 45-64: 0.7, 65+: 0.5}
usual_ages: {from: 17, to: 62}
sexes: {male: 2, female: 1}
urgency: emergency
course: acute
broader: eosinophilic-pneumonia
causes:
  acute-respiratory-distress-syndrome: 0.2
risks:
  dust-fume-exposure: 3
  military-service: 4
  new-medication: 4
  recent-antibiotics: 3
  smoke-inhalation: 4
  smoking: 3.2
  vaping: 6
findings:
  anorexia: 0.3
  antibiotic-failure: 0.5
  bibasilar-crackles: 0.65
  bilateral-infiltrates: 0.92
  bilateral-pleural-effusions: 0.62
  chest-tightness: 0.3
  chills: 0.32
  course-days: 0.65
  course-hours: 0.25
  course-weeks: 0.1
  cyanosis: 0.12
  dry-cough: 0.72
  dyspnea: 0.93
  eosinophilia: 0.38
  fatigue: 0.45
  fever: 0.85
  generalized-weakness: 0.2
  ground-glass-opacities: 0.9
  headache: 0.17
  high-aa-gradient: 0.75
  high-crp: 0.9
  high-esr: 0.55
  high-fever: 0.35
  high-ige: 0.4
  high-ldh: 0.35
  hypoxemia: 0.88
  lavage-eosinophilia: 0.93
  leukocytosis: 0.78
  lobar-consolidation: 0.35
  malaise: 0.45
  myalgia: 0.35
  neutrophilia: 0.65
  night-sweats: 0.14
  pleuritic-chest-pain: 0.42
  productive-cough: 0.2
  rapid-progression: 0.55
  respiratory-distress: 0.48
  respiratory-failure: 0.52
  septal-thickening: 0.72
  severe-hypoxemia: 0.5
  steroid-responsive: 0.88
  tachycardia: 0.68
  tachypnea: 0.78
  tissue-eosinophilia: 0.65
  wheezing: 0.12
  restrictive-spirometry: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  abdominal-pain: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
