# yaml-language-server: $schema=../../schema/disease.json
name: Liver laceration
synonyms: [liver injury from trauma, hepatic laceration, liver trauma]
icd10cm: [S36.11]
expected: 0.00005
ages: {"<15": 0.7, 15-44: 1.7, 45-64: 0.6, 65+: 0.4}
usual_ages: {from: 7, to: 68}
sexes: {male: 2, female: 1}
urgency: emergency
course: acute
risks:
  fall-from-height: 8
  high-energy-trauma: 20
  penetrating-injury: 12
  road-accident: 20
findings:
  abdominal-distension: 0.22
  abdominal-guarding: 0.42
  abdominal-trauma: 0.92
  anemia: 0.42
  contrast-extravasation: 0.2
  course-hours: 0.95
  hemoperitoneum: 0.68
  high-lactate: 0.4
  high-transaminases: 0.88
  hypotension: 0.28
  local-bruising: 0.32
  nausea: 0.25
  pain-radiating-to-right-shoulder: 0.22
  pallor: 0.3
  positive-fast: 0.62
  rib-fracture-seen: 0.38
  ruq-pain: 0.75
  ruq-tenderness: 0.78
  tachycardia: 0.58
