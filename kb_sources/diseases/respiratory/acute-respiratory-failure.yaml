# yaml-language-server: $schema=../../schema/disease.json
name: Acute respiratory failure
synonyms: [respiratory failure, acute hypoxemic respiratory failure, hypercapnic respiratory failure, type 2 respiratory failure]
mondo: MONDO:0001208
icd10cm: [J96]
prior: 0.00005  # its codes mostly count patients of other entries
ages: {"<15": 0.2, 15-44: 0.3, 45-64: 1.2, 65+: 3}
usual_ages: {from: 34, to: 90}
urgency: emergency
course: acute
risks:
  home-oxygen: 8
  known-copd: 5
  known-heart-failure: 3
  known-neuromuscular-disease: 8
  severe-obesity: 2
findings:
  acidemia: 0.42
  confusion: 0.32
  cough: 0.35
  course-days: 0.42
  course-hours: 0.55
  crackles: 0.35
  cyanosis: 0.28
  decreased-breath-sounds: 0.32
  dyspnea: 0.88
  dyspnea-at-rest: 0.62
  hypercapnia: 0.45
  hypoxemia: 0.92
  lethargy: 0.28
  pulmonary-infiltrate: 0.45
  respiratory-distress: 0.68
  respiratory-failure: 0.92
  severe-hypoxemia: 0.55
  sweating: 0.2
  tachycardia: 0.6
  tachypnea: 0.75
