# yaml-language-server: $schema=../../schema/disease.json
name: Meconium aspiration syndrome
synonyms: [meconium aspiration, meconium pneumonitis, neonatal aspiration of meconium]
mondo: MONDO:0006851
icd10cm: [P24.0]
prior: 0.00003
ages: {"<15": 1, 15-44: 0.001, 45-64: 0.001, 65+: 0.001}
urgency: emergency
course: acute
risks:
  post-term-birth: 60
  fetal-distress: 40
  born-by-cesarean: 3
findings:
  course-hours: 0.95
  newborn: 0.95
  meconium-stained-fluid: 0.95
  respiratory-distress: 0.94
  tachypnea: 0.92
  onset-at-birth: 0.88
  hypoxemia: 0.85
  bilateral-infiltrates: 0.8
  chest-retractions: 0.78
  grunting: 0.65
  cyanosis: 0.62
  lung-hyperinflation: 0.58
  acidemia: 0.58
  birth-asphyxia: 0.55
  coarse-crackles: 0.55
  hypercapnia: 0.52
  rhonchi: 0.42
  barrel-chest: 0.38
  tachycardia: 0.38
  atelectasis: 0.38
  high-lactate: 0.38
  hypotonia: 0.35
  respiratory-failure: 0.35
  high-crp: 0.35
  pulmonary-hypertension: 0.28
  right-to-left-shunt: 0.22
  pneumothorax-on-imaging: 0.13
  course-days: 0.05
