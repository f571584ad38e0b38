# yaml-language-server: $schema=../../schema/disease.json
name: Splenic rupture
synonyms:
  - ruptured spleen
  - splenic injury
  - blunt splenic trauma
  - atraumatic splenic rupture
  - splenic laceration
icd10cm: [S36.0]
expected: 0.0001
ages: {"<15": 0.8, 15-44: 1.7, 45-64: 0.8, 65+: 0.6}
usual_ages: {from: 12, to: 73}
sexes: {male: 2, female: 1}
urgency: emergency
course: acute
causes:
  hemorrhagic-shock: 0.28
risks:
  anticoagulant-use: 2
  known-blood-cancer: 4
  recent-sore-throat: 2
  road-accident: 40
  sports-injury: 12
findings:
  abdominal-distension: 0.28
  abdominal-guarding: 0.42
  abdominal-pain: 0.9
  abdominal-rigidity: 0.14
  abdominal-trauma: 0.72
  anemia: 0.62
  assault: 0.06
  confusion: 0.1
  contrast-extravasation: 0.25
  cool-extremities: 0.22
  course-days: 0.13
  course-hours: 0.85
  course-weeks: 0.02
  diffuse-abdominal-pain: 0.25
  dizziness: 0.32
  dyspnea: 0.17
  epigastric-pain: 0.17
  fall: 0.2
  fatigue: 0.37
  flank-pain: 0.14
  generalized-weakness: 0.2
  hemoperitoneum: 0.78
  high-energy-trauma: 0.3
  high-lactate: 0.35
  hypotension: 0.45
  left-pleural-effusion: 0.17
  leukocytosis: 0.52
  local-bruising: 0.22
  luq-pain: 0.75
  luq-tenderness: 0.75
  nausea: 0.28
  pallor: 0.45
  pleuritic-chest-pain: 0.17
  positive-fast: 0.68
  presyncope: 0.22
  rebound-tenderness: 0.25
  recent-trauma: 0.82
  rib-fracture-seen: 0.3
  rib-pain: 0.28
  severe-abdominal-pain: 0.4
  shock: 0.28
  shoulder-pain: 0.32
  splenic-laceration: 0.93
  splenomegaly: 0.16
  sudden-abdominal-pain: 0.35
  sweating: 0.22
  syncope: 0.15
  tachycardia: 0.68
  tachypnea: 0.3
  vomiting: 0.18
