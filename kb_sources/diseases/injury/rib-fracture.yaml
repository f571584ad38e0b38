# yaml-language-server: $schema=../../schema/disease.json
name: Rib fracture
synonyms:
  - broken rib
  - cracked rib
  - multiple rib fractures
  - fractured rib
  - flail chest
icd10cm: [S22.3, S22.4, S22.5]
expected: 0.002
ages: {"<15": 0.05, 15-44: 0.6, 45-64: 1.4, 65+: 2.6}
usual_ages: {from: 23, to: 88}
sexes: {male: 1.4, female: 1}
urgency: urgent
course: acute
causes:
  atelectasis: 0.15
  hemothorax: 0.1
  pulmonary-contusion: 0.12
risks:
  heavy-alcohol-use: 2
  known-copd: 1.6
  known-osteoporosis: 3
findings:
  abrasions: 0.14
  assault: 0.07
  atelectasis: 0.18
  bone-tenderness: 0.5
  bony-step-off: 0.18
  chest-pain: 0.93
  chest-pain-with-movement: 0.62
  chest-trauma: 0.75
  chest-wall-bruising: 0.35
  chest-wall-tenderness: 0.9
  cough: 0.12
  course-days: 0.28
  course-hours: 0.68
  course-weeks: 0.04
  decreased-breath-sounds: 0.18
  dyspnea: 0.4
  fall: 0.58
  flail-chest: 0.04
  flank-pain: 0.14
  hemoptysis: 0.02
  hypoxemia: {rate: 0.0872, source: NHAMCS 2016-2021 without 2019, n: 134}  # written as 0.14
  local-tenderness: 0.45
  pain-on-changing-position: 0.5
  pain-worse-supine: 0.17
  pleural-effusion: 0.16
  pleuritic-chest-pain: 0.82
  pneumothorax-on-imaging: 0.14
  pop-at-injury: 0.12
  pulmonary-infiltrate: 0.1
  recent-trauma: 0.92
  rib-fracture-seen: 0.9
  rib-pain: 0.8
  road-accident: 0.24
  severe-pain: 0.35
  shallow-breathing: 0.38
  sharp-chest-pain: 0.48
  shoulder-pain: 0.1
  sports-injury: 0.07
  subcutaneous-emphysema: 0.06
  tachycardia: {probability: 0.01, source: NHAMCS 2016-2021 without 2019, n: 132}  # written as 0.17
  tachypnea: {probability: 0.01, source: NHAMCS 2016-2021 without 2019, n: 133}  # written as 0.22
  unilateral-chest-pain: 0.68
  upper-abdominal-pain: 0.07
  upper-back-pain: 0.16
