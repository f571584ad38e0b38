# yaml-language-server: $schema=../../schema/disease.json
name: Neonatal respiratory distress syndrome
synonyms: [hyaline membrane disease, surfactant deficiency disorder, infant respiratory distress syndrome, respiratory distress syndrome of the newborn]
mondo: MONDO:0700081
icd10cm: [P22.0]
expected: 0.00015
ages: {"<15": 1, 15-44: 0.001, 45-64: 0.001, 65+: 0.001}
usual_ages: {from: 0, to: 0.003}
sexes: {male: 1.4, female: 1}
urgency: emergency
course: acute
risks:
  maternal-diabetes: 15
  born-by-cesarean: 5
  birth-asphyxia: 8
findings:
  acidemia: 0.62
  atelectasis: 0.52
  bilateral-infiltrates: 0.62
  chest-retractions: 0.9
  course-days: 0.05
  course-hours: 0.95
  crackles: 0.25
  cyanosis: 0.6
  decreased-activity: 0.2
  decreased-breath-sounds: 0.52
  delayed-capillary-refill: 0.12
  dyspnea: 0.9
  echo-ductal-flow: 0.3
  edema: 0.12
  ground-glass-opacities: 0.85
  grunting: 0.82
  hyaline-membranes: 0.75
  hypercapnia: 0.62
  hypoglycemia: 0.12
  hypotension: 0.17
  hypothermia: 0.15
  hypotonia: 0.22
  hypoxemia: 0.88
  infant-apnea: 0.27
  lethargy: 0.17
  low-bicarbonate: 0.25
  low-birth-weight: 0.8
  marked-tachypnea: 0.65
  newborn: 0.95
  oliguria: 0.14
  onset-at-birth: 0.9
  pallor: 0.17
  pneumothorax-on-imaging: 0.06
  poor-feeding: 0.25
  premature-birth: 0.92
  progressive-dyspnea: 0.48
  pulmonary-edema: 0.08
  respiratory-distress: 0.95
  respiratory-failure: 0.52
  tachycardia: 0.42
  tachypnea: 0.9
  weak-cry: 0.2
