# yaml-language-server: $schema=../../schema/disease.json
name: Tetanus
synonyms:
  - lockjaw
  - generalized tetanus
  - Clostridium tetani infection
  - cephalic tetanus
mondo: MONDO:0005526
icd10cm: [A33, A34, A35]
prior: 0.0000007
ages: {"<15": 0.4, 15-44: 0.8, 45-64: 1.1, 65+: 2}
sexes: {male: 1.6, female: 1}
urgency: emergency
course: acute
risks:
  contaminated-wound: 120
  injection-drug-use: 8
  known-diabetes: 1.6
  penetrating-injury: 15
  rural-residence: 3
  skin-break: 15
  soil-exposure: 8
  unvaccinated: 50
findings:
  abdominal-rigidity: 0.48
  autonomic-instability: 0.35
  axial-rigidity: 0.42
  back-pain: 0.38
  back-stiffness: 0.35
  course-days: 0.67
  course-hours: 0.28
  course-weeks: 0.05
  drooling: 0.17
  dysarthria: 0.22
  dysphagia: 0.65
  dyspnea: 0.28
  elevated-blood-pressure: 0.38
  facial-spasm: 0.48
  fever: 0.32
  gait-disturbance: 0.22
  generalized-rigidity: 0.68
  high-ck: 0.55
  hyperreflexia: 0.38
  increased-tone: 0.72
  irritability: 0.2
  jaw-pain: 0.42
  leukocytosis: 0.38
  muscle-cramps: 0.62
  myalgia: 0.32
  neck-pain: 0.3
  neck-stiffness: 0.7
  open-wound: 0.35
  opisthotonus: 0.42
  respiratory-failure: 0.3
  stimulus-induced-spasms: 0.62
  sweating: 0.45
  tachycardia: 0.55
  trismus: 0.92
