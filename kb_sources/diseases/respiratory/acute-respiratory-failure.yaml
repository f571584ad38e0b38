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
  acute-distress: 0.45
  agitation: 0.15
  altered-mental-status: 0.45
  anxiety: 0.2
  bilateral-infiltrates: 0.28
  chest-retractions: 0.25
  confusion: 0.32
  cough: 0.35
  course-days: 0.42
  course-hours: 0.55
  crackles: 0.35
  cyanosis: 0.28
  decreased-breath-sounds: 0.32
  dyspnea: 0.88
  dyspnea-at-rest: 0.62
  exertional-dyspnea: 0.35
  fatigue: 0.3
  fever: 0.28
  generalized-weakness: 0.25
  high-bicarbonate: 0.25
  hypercapnia: 0.45
  hypoxemia: {rate: 0.397, source: NHAMCS 2016-2021 without 2019, n: 150}  # written as 0.92
  ill-appearance: 0.5
  lethargy: 0.28
  leukocytosis: 0.45
  marked-tachypnea: {rate: 0.159, source: NHAMCS 2016-2021 without 2019, n: 137}  # written as 0.35
  orthopnea: 0.18
  productive-cough: 0.25
  progressive-dyspnea: 0.45
  pulmonary-infiltrate: 0.45
  respiratory-distress: 0.68
  respiratory-failure: 0.92
  severe-hypoxemia: {rate: 0.173, source: NHAMCS 2016-2021 without 2019, n: 150}  # written as 0.55
  shallow-breathing: 0.15
  sudden-dyspnea: 0.2
  sweating: 0.2
  tachycardia: {rate: 0.38, source: NHAMCS 2016-2021 without 2019, n: 136}  # written as 0.6
  tachypnea: {rate: 0.542, source: NHAMCS 2016-2021 without 2019, n: 137}  # written as 0.75
  wheezing: 0.25
  marked-tachycardia: {rate: 0.0702, source: NHAMCS 2016-2021 without 2019, n: 136}  # added by counting
