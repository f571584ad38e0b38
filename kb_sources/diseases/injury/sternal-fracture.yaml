# yaml-language-server: $schema=../../schema/disease.json
name: Sternal fracture
synonyms: [fractured sternum, broken breastbone]
icd10cm: [S22.2]
expected: 0.00004
ages: {"<15": 0.05, 15-44: 0.7, 45-64: 1.2, 65+: 2}
usual_ages: {from: 22, to: 87}
urgency: urgent
course: acute
risks:
  known-osteoporosis: 2.5
findings:
  abrasions: 0.15
  bone-tenderness: 0.72
  bony-step-off: 0.15
  chest-pain: 0.95
  chest-pain-with-movement: 0.68
  chest-trauma: 0.94
  chest-wall-bruising: 0.48
  chest-wall-tenderness: 0.92
  course-days: 0.12
  course-hours: 0.88
  dyspnea: 0.25
  ecg-nonspecific-st-t: 0.12
  fall: 0.2
  fracture-on-imaging: 0.94
  high-troponin: 0.08
  local-tenderness: 0.65
  mediastinal-fluid-collection: 0.18
  neck-pain: 0.14
  pain-on-changing-position: 0.4
  palpitations: 0.05
  pleuritic-chest-pain: 0.62
  pop-at-injury: 0.1
  pulmonary-infiltrate: 0.1
  recent-trauma: 0.95
  rib-fracture-seen: 0.28
  road-accident: 0.68
  severe-chest-pain: 0.28
  shallow-breathing: 0.25
  sharp-chest-pain: 0.4
  substernal-chest-pain: 0.85
  sudden-onset: 0.5
  tachycardia: 0.18
  upper-back-pain: 0.14
  vertebral-compression-fracture: 0.1
