# yaml-language-server: $schema=../../schema/disease.json
name: Inflammatory myofibroblastic tumor
synonyms: [inflammatory pseudotumor, plasma cell granuloma, inflammatory fibrosarcoma, IMT]
mondo: MONDO:0015798
icd10cm: [D48.19]
prior: 0.000003
ages: {"<15": 2, 15-44: 1.1, 45-64: 0.6, 65+: 0.4}
urgency: routine
course: chronic
findings:
  abdominal-mass: 0.27
  abdominal-pain: 0.33
  alk-positive: 0.58
  anemia: 0.3
  bladder-mass: 0.11
  calcified-mass: 0.15
  chest-pain: 0.15
  chronic-inflammatory-infiltrate: 0.88
  circumscribed-mass: 0.55
  cough: 0.25
  course-days: 0.1
  course-hours: 0.03
  course-months: 0.53
  course-weeks: 0.34
  desmin-positive: 0.38
  dyspnea: 0.16
  endobronchial-lesion: 0.11
  fascicular-pattern: 0.48
  fatigue: 0.2
  fdg-avid-lesion: 0.7
  fever: 0.24
  gross-hematuria: 0.1
  hemoptysis: 0.09
  heterogeneous-mass: 0.48
  high-crp: 0.38
  high-esr: 0.35
  incidental-presentation: 0.2
  liver-mass: 0.08
  lung-mass: 0.32
  mesenteric-mass: 0.16
  myofibroblastic-proliferation: 0.85
  myxoma-histology: 0.35
  painless-mass: 0.2
  polyclonal-gammopathy: 0.16
  retroperitoneal-mass: 0.07
  sma-positive: 0.82
  spindle-cells: 0.93
  thrombocytosis: 0.2
  vimentin-positive: 0.75
  weight-loss: 0.22
