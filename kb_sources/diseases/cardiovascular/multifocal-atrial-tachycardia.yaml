# yaml-language-server: $schema=../../schema/disease.json
name: Multifocal atrial tachycardia
synonyms:
  - chaotic atrial tachycardia
  - multifocal atrial rhythm
  - chaotic atrial rhythm
mondo: MONDO:0017988
icd10cm: [I47.19]
expected: 0.00004
ages: {"<15": 0.05, 15-44: 0.05, 45-64: 0.7, 65+: 4.4}
usual_ages: {from: 55, to: 90}
sexes: {male: 1.2, female: 1}
urgency: urgent
course: acute
risks:
  heavy-smoking: 3
  home-oxygen: 10
  inhaler-use: 5
  known-copd: 12
  known-heart-failure: 3.5
  recent-pneumonia: 4
  recent-sepsis: 3
  recent-surgery: 2
findings:
  bilateral-leg-edema: 0.22
  chest-pain: 0.22
  chest-tightness: 0.2
  confusion: 0.12
  cough: 0.5
  course-days: 0.4
  course-hours: 0.52
  course-months: 0.02
  course-weeks: 0.06
  crackles: 0.3
  cyanosis: 0.12
  decreased-breath-sounds: 0.38
  dizziness: 0.17
  dyspnea: 0.78
  ecg-atrial-ectopy: 0.4
  ecg-multiform-p-waves: 0.95
  fatigue: 0.38
  fever: 0.17
  generalized-weakness: 0.22
  high-bnp: 0.42
  high-theophylline-level: 0.06
  hypercapnia: 0.35
  hypokalemia: 0.25
  hypomagnesemia: 0.28
  hypotension: 0.1
  hypoxemia: 0.62
  irregular-pulse: 0.88
  irregularly-irregular-pulse: 0.8
  leukocytosis: 0.35
  lung-hyperinflation: 0.42
  marked-tachycardia: 0.48
  palpitations: 0.35
  productive-cough: 0.35
  pulmonary-hypertension: 0.28
  pulmonary-infiltrate: 0.28
  respiratory-distress: 0.32
  right-atrial-enlargement: 0.28
  tachycardia: 0.93
  tachypnea: 0.58
  variable-s1: 0.2
  wheezing: 0.48
