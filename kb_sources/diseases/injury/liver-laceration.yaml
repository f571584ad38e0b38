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
  assault: 4
  fall-from-height: 8
  high-energy-trauma: 20
  penetrating-injury: 12
  road-accident: 20
  sports-injury: 3
findings:
  abdominal-distension: 0.22
  abdominal-guarding: 0.42
  abdominal-pain: 0.88
  abdominal-tenderness: 0.85
  abdominal-trauma: 0.92
  abrasions: 0.25
  anemia: 0.42
  chest-trauma: 0.35
  contrast-extravasation: 0.2
  cool-extremities: 0.14
  course-days: 0.05
  course-hours: 0.95
  diffuse-abdominal-pain: 0.2
  dizziness: 0.2
  dyspnea: 0.16
  epigastric-pain: 0.18
  flank-pain: 0.12
  hemoperitoneum: 0.68
  high-lactate: 0.4
  high-transaminases: 0.88
  hypotension: 0.28
  leukocytosis: 0.55
  local-bruising: 0.32
  nausea: 0.25
  pain-radiating-to-right-shoulder: 0.22
  pallor: 0.3
  pleuritic-chest-pain: 0.18
  positive-fast: 0.62
  rebound-tenderness: 0.2
  recent-trauma: 0.95
  rib-fracture-seen: 0.38
  rib-pain: 0.3
  ruq-pain: 0.75
  ruq-tenderness: 0.78
  severe-abdominal-pain: 0.35
  shock: 0.16
  sweating: 0.15
  tachycardia: 0.58
  tachypnea: 0.28
  vomiting: 0.16
