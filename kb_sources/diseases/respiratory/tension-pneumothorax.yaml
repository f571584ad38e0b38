# yaml-language-server: $schema=../../schema/disease.json
name: Tension pneumothorax
synonyms:
  - tension PTX
  - pressure pneumothorax
  - traumatic tension pneumothorax
  - valvular pneumothorax
icd10cm: [J93.0]
expected: 0.00006
ages: {"<15": 0.3, 15-44: 1.5, 45-64: 0.9, 65+: 1}
usual_ages: {from: 17, to: 77}
sexes: {male: 3, female: 1}
urgency: emergency
course: acute
broader: pneumothorax
risks:
  central-venous-catheter: 6
  chest-trauma: 45
  high-energy-trauma: 12
  known-asthma: 1.7
  known-copd: 3
  mechanical-ventilation: 25
  penetrating-injury: 40
  prior-pneumothorax: 30
  road-accident: 10
  smoking: 1.7
findings:
  acidemia: 0.3
  acute-distress: 0.6
  agitation: 0.32
  altered-mental-status: 0.25
  anxiety: 0.35
  atelectasis: 0.42
  cardiac-arrest: 0.1
  chest-pain: 0.75
  chest-wall-bruising: 0.18
  cool-extremities: 0.25
  cough: 0.17
  course-days: 0.06
  course-hours: 0.94
  cyanosis: 0.32
  decreased-fremitus: 0.32
  displaced-apex: 0.25
  dizziness: 0.26
  dyspnea: 0.92
  high-lactate: 0.35
  hypercapnia: 0.25
  hyperresonance: 0.68
  hypotension: 0.65
  hypoxemia: 0.85
  jugular-venous-distension: 0.48
  marked-tachycardia: 0.45
  marked-tachypnea: 0.5
  muffled-heart-sounds: 0.12
  pallor: 0.25
  pleuritic-chest-pain: 0.58
  pneumothorax-on-imaging: 0.95
  pulsus-paradoxus: 0.15
  rapid-progression: 0.55
  reduced-chest-expansion: 0.52
  respiratory-distress: 0.85
  respiratory-failure: 0.35
  rib-fracture-seen: 0.25
  severe-chest-pain: 0.42
  severe-hypoxemia: 0.45
  shock: 0.45
  subcutaneous-emphysema: 0.32
  sudden-chest-pain: 0.62
  sudden-dyspnea: 0.8
  sweating: 0.38
  syncope: 0.06
  tachycardia: 0.88
  tachypnea: 0.85
  thready-pulse: 0.25
  tracheal-deviation: 0.68
  unilateral-chest-pain: 0.62
  unilateral-decreased-breath-sounds: 0.92
  unilateral-hyperlucent-lung: 0.45
