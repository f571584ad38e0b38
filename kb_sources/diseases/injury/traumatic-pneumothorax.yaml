# yaml-language-server: $schema=../../schema/disease.json
name: Traumatic pneumothorax
synonyms: [iatrogenic pneumothorax, post-traumatic pneumothorax]
icd10cm: [S27.0, J95.811]
expected: 0.0002
ages: {"<15": 0.2, 15-44: 1.3, 45-64: 1, 65+: 1}
usual_ages: {from: 16, to: 82}
sexes: {male: 3, female: 1}
urgency: emergency
course: acute
broader: pneumothorax
risks:
  assault: 6
  central-venous-catheter: 8
  fall-from-height: 12
  penetrating-injury: 25
  road-accident: 15
findings:
  abrasions: 0.22
  anxiety: 0.18
  chest-pain: 0.88
  chest-pain-with-movement: 0.35
  chest-trauma: 0.78
  chest-wall-bruising: 0.35
  chest-wall-tenderness: 0.6
  cough: 0.15
  course-days: 0.08
  course-hours: 0.92
  cyanosis: 0.04
  decreased-fremitus: 0.15
  dyspnea: 0.75
  fall: 0.35
  hemoptysis: 0.04
  hyperresonance: 0.3
  hypotension: 0.08
  hypoxemia: 0.35
  open-wound: 0.12
  pleural-effusion: 0.22
  pleuritic-chest-pain: 0.6
  pneumomediastinum: 0.08
  pneumothorax-on-imaging: 0.95
  pulmonary-infiltrate: 0.22
  recent-trauma: 0.88
  reduced-chest-expansion: 0.25
  respiratory-distress: 0.25
  rib-fracture-seen: 0.5
  rib-pain: 0.45
  shallow-breathing: 0.25
  sharp-chest-pain: 0.42
  shoulder-pain: 0.12
  subcutaneous-emphysema: 0.28
  sudden-dyspnea: 0.3
  sudden-onset: 0.6
  tachycardia: 0.45
  tachypnea: 0.55
  tracheal-deviation: 0.06
  unilateral-chest-pain: 0.6
  unilateral-decreased-breath-sounds: 0.65
  upper-back-pain: 0.14
