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
  bone-tenderness: 0.72
  bony-step-off: 0.15
  chest-pain-with-movement: 0.68
  chest-trauma: 0.94
  chest-wall-bruising: 0.48
  chest-wall-tenderness: 0.92
  course-days: 0.12
  course-hours: 0.88
  dyspnea: 0.25
  fracture-on-imaging: 0.94
  high-troponin: 0.08
  pleuritic-chest-pain: 0.62
  rib-fracture-seen: 0.28
  road-accident: 0.68
  shallow-breathing: 0.25
  substernal-chest-pain: 0.85
