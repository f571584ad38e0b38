# yaml-language-server: $schema=../../schema/disease.json
name: Meconium aspiration syndrome
synonyms: [meconium aspiration, meconium pneumonitis, neonatal aspiration of meconium]
mondo: MONDO:0006851
icd10cm: [P24.0]
expected: 0.00003
ages: {"<15": 1, 15-44: 0.001, 45-64: 0.001, 65+: 0.001}
usual_ages: {from: 0, to: 0.003}
urgency: emergency
course: acute
risks:
  post-term-birth: 60
  fetal-distress: 40
  born-by-cesarean: 3
findings:
  acidemia: 0.58
  atelectasis: 0.38
  barrel-chest: 0.38
  bilateral-infiltrates: 0.8
  birth-asphyxia: 0.55
  bradycardia: 0.18
  chest-retractions: 0.78
  coarse-crackles: 0.55
  course-days: 0.05
  course-hours: 0.95
  cyanosis: 0.62
  decreased-breath-sounds: 0.25
  echo-ductal-flow: 0.25
  grunting: 0.65
  high-crp: 0.35
  high-lactate: 0.38
  hypercapnia: 0.52
  hypotension: 0.2
  hypotonia: 0.35
  hypoxemia: 0.85
  lethargy: 0.2
  leukocytosis: 0.28
  low-bicarbonate: 0.35
  lung-hyperinflation: 0.58
  marked-tachypnea: 0.6
  meconium-stained-fluid: 0.95
  newborn: 0.95
  onset-at-birth: 0.88
  pneumomediastinum: 0.06
  pneumothorax-on-imaging: 0.13
  pulmonary-hypertension: 0.28
  refractory-hypoxemia: 0.25
  respiratory-distress: 0.94
  respiratory-failure: 0.35
  rhonchi: 0.42
  right-to-left-shunt: 0.22
  tachycardia: 0.38
  tachypnea: 0.92
  weak-cry: 0.25
  fetal-growth-restriction: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  wheezing: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
