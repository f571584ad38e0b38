# yaml-language-server: $schema=../../schema/disease.json
name: Transient tachypnea of the newborn
synonyms: [TTN, wet lung of the newborn, retained fetal lung fluid, transient tachypnoea of the newborn]
icd10cm: [P22.1]
expected: 0.00009
ages: {"<15": 1, 15-44: 0.001, 45-64: 0.001, 65+: 0.001}
usual_ages: {from: 0, to: 0.002}
sexes: {male: 1.4, female: 1}
urgency: urgent
course: acute
risks:
  born-by-cesarean: 25
  maternal-diabetes: 15
  premature-birth: 4
  large-fetus: 8
findings:
  acidemia: 0.15
  barrel-chest: 0.14
  bilateral-infiltrates: 0.25
  cardiomegaly: 0.12
  chest-retractions: 0.58
  course-days: 0.05
  course-hours: 0.95
  crackles: 0.2
  cyanosis: 0.22
  grunting: 0.52
  hypercapnia: 0.2
  hypoxemia: 0.45
  interstitial-opacities: 0.62
  lung-hyperinflation: 0.55
  marked-tachypnea: 0.72
  newborn: 0.95
  onset-at-birth: 0.88
  pleural-effusion: 0.25
  poor-feeding: 0.3
  pulmonary-edema: 0.42
  respiratory-distress: 0.72
  septal-thickening: 0.35
  symptoms-resolved: 0.52
  tachycardia: 0.22
  tachypnea: 0.95
