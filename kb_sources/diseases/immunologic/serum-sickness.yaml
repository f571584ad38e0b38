# yaml-language-server: $schema=../../schema/disease.json
name: Serum sickness
synonyms: [serum sickness-like reaction, serum sickness reaction, SSLR, serum disease]
mondo: MONDO:0043789
icd10cm: [T80.6]
prior: 0.00002
ages: {"<15": 2.2, 15-44: 0.9, 45-64: 0.7, 65+: 0.4}
urgency: urgent
course: acute
risks:
  beta-lactam-use: 12
  recent-antibiotics: 8
  b-cell-depleting-therapy: 40
  tnf-inhibitor-use: 10
  snake-bite: 40
  sulfonamide-use: 5
  recent-vaccination: 3
findings:
  abdominal-pain: 0.14
  ankle-pain: 0.28
  annular-lesions: 0.35
  course-days: 0.6
  course-hours: 0.35
  course-weeks: 0.05
  edema: 0.32
  eosinophilia: 0.14
  facial-swelling: 0.25
  fever: 0.72
  generalized-rash: 0.5
  hand-swelling: 0.3
  headache: 0.2
  high-crp: 0.7
  high-esr: 0.62
  itchy-rash: 0.62
  joint-pain: 0.85
  joint-swelling: 0.52
  knee-pain: 0.35
  leukocytoclastic-vasculitis: 0.2
  leukocytosis: 0.38
  low-c3: 0.38
  low-c4: 0.42
  lymphadenopathy: 0.28
  maculopapular-rash: 0.35
  malaise: 0.58
  microscopic-hematuria: 0.12
  myalgia: 0.35
  nausea: 0.15
  new-medication: 0.85
  polyarthralgia: 0.7
  proteinuria: 0.18
  purpura: 0.15
  rash: 0.93
  steroid-responsive: 0.42
  tachycardia: 0.32
  unable-to-bear-weight: 0.18
  urticaria: 0.65
