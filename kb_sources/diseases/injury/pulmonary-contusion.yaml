# yaml-language-server: $schema=../../schema/disease.json
name: Pulmonary contusion
synonyms:
  - lung contusion
  - bruised lung
  - blunt lung injury
icd10cm: [S27.32]
expected: 0.00012
ages: {"<15": 0.6, 15-44: 1.7, 45-64: 0.9, 65+: 0.7}
usual_ages: {from: 13, to: 73}
sexes: {male: 2.5, female: 1}
urgency: urgent
course: acute
causes:
  acute-respiratory-distress-syndrome: 0.14
findings:
  abrasions: 0.3
  anemia: 0.2
  atelectasis: 0.22
  bilateral-infiltrates: 0.3
  chest-pain: 0.78
  chest-trauma: 0.92
  chest-wall-bruising: 0.48
  chest-wall-tenderness: 0.62
  cough: 0.25
  course-days: 0.08
  course-hours: 0.92
  crackles: 0.4
  cyanosis: 0.08
  decreased-breath-sounds: 0.45
  dyspnea: 0.75
  fall-from-height: 0.15
  fatigue: 0.26
  flail-chest: 0.12
  ground-glass-opacities: 0.68
  head-trauma: 0.25
  hemoptysis: 0.18
  high-aa-gradient: 0.42
  high-energy-trauma: 0.52
  high-lactate: 0.25
  hypotension: 0.12
  hypoxemia: 0.68
  leukocytosis: 0.38
  lobar-consolidation: 0.35
  lung-cysts: 0.07
  peripheral-consolidation: 0.3
  pleural-effusion: 0.28
  pleuritic-chest-pain: 0.45
  pneumothorax-on-imaging: 0.32
  pulmonary-infiltrate: 0.9
  respiratory-distress: 0.38
  respiratory-failure: 0.22
  rib-fracture-seen: 0.62
  rib-pain: 0.45
  road-accident: 0.62
  shallow-breathing: 0.25
  sports-injury: 0.06
  subcutaneous-emphysema: 0.12
  subpleural-sparing: 0.14
  tachycardia: 0.58
  tachypnea: 0.68
