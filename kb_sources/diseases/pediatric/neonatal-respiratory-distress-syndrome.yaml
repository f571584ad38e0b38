# yaml-language-server: $schema=../../schema/disease.json
name: Neonatal respiratory distress syndrome
synonyms: [hyaline membrane disease, surfactant deficiency disorder, infant respiratory distress syndrome, respiratory distress syndrome of the newborn]
mondo: MONDO:0700081
icd10cm: [P22.0]
prior: 0.00015
ages: {"<15": 1, 15-44: 0.001, 45-64: 0.001, 65+: 0.001}
sexes: {male: 1.4, female: 1}
urgency: emergency
course: acute
risks:
  maternal-diabetes: 15
  born-by-cesarean: 5
  birth-asphyxia: 8
findings:
  course-hours: 0.95
  newborn: 0.95
  respiratory-distress: 0.95
  premature-birth: 0.92
  onset-at-birth: 0.9
  tachypnea: 0.9
  chest-retractions: 0.9
  hypoxemia: 0.88
  ground-glass-opacities: 0.85
  grunting: 0.82
  low-birth-weight: 0.8
  hyaline-membranes: 0.75
  bilateral-infiltrates: 0.62
  hypercapnia: 0.62
  acidemia: 0.62
  cyanosis: 0.6
  decreased-breath-sounds: 0.52
  atelectasis: 0.52
  respiratory-failure: 0.52
  progressive-dyspnea: 0.48
  tachycardia: 0.42
  echo-ductal-flow: 0.3
  infant-apnea: 0.27
  crackles: 0.25
  hypotonia: 0.22
  hypotension: 0.17
  oliguria: 0.14
  pneumothorax-on-imaging: 0.06
  course-days: 0.05
