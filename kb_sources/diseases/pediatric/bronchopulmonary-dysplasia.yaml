# yaml-language-server: $schema=../../schema/disease.json
name: Bronchopulmonary dysplasia
synonyms: [chronic lung disease of prematurity, BPD of infancy, neonatal chronic lung disease]
mondo: MONDO:0019091
icd10cm: [P27.1]
expected: 0.00002
ages: {"<15": 5, 15-44: 0.01, 45-64: 0.001, 65+: 0.001}
usual_ages: {from: 0.07, to: 0.6}
sexes: {male: 1.3, female: 1}
urgency: urgent
course: chronic
findings:
  atelectasis: 0.3
  chest-retractions: 0.6
  cough: 0.3
  course-days: 0.08
  course-hours: 0.02
  course-months: 0.5
  course-weeks: 0.4
  crackles: 0.45
  cyanosis: 0.25
  developmental-delay: 0.2
  failure-to-thrive: 0.45
  ground-glass-opacities: 0.35
  home-oxygen: 0.45
  hypercapnia: 0.45
  hypoxemia: 0.88
  infant-apnea: 0.18
  interstitial-opacities: 0.6
  low-birth-weight: 0.88
  lung-cysts: 0.3
  lung-hyperinflation: 0.6
  mechanical-ventilation: 0.75
  mosaic-attenuation: 0.2
  poor-feeding: 0.3
  premature-birth: 0.95
  pulmonary-hypertension: 0.18
  recurrent-respiratory-infections: 0.3
  respiratory-distress: 0.65
  tachycardia: 0.3
  tachypnea: 0.75
  tiring-with-feeds: 0.35
  wheezing: 0.45
  dyspnea: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  exercise-intolerance: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
