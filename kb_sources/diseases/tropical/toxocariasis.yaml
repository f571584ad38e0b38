# yaml-language-server: $schema=../../schema/disease.json
name: Toxocariasis
synonyms:
  - visceral larva migrans
  - ocular larva migrans
  - Toxocara infection
  - dog roundworm infection
mondo: MONDO:0005988
icd10cm: [B83.0]
expected: 0.000001
ages: {"<15": 3, 15-44: 0.8, 45-64: 0.8, 65+: 0.5}
usual_ages: {from: 2, to: 64}
urgency: routine
course: chronic
risks:
  cat-contact: 8
  dog-contact: 25
  rural-residence: 4
  soil-exposure: 20
  undercooked-beef: 10
findings:
  abdominal-pain: 0.33
  anemia: 0.25
  anorexia: 0.28
  blurred-vision: 0.14
  chest-pain: 0.1
  chorioretinitis: 0.13
  cough: 0.42
  course-days: 0.14
  course-hours: 0.01
  course-months: 0.43
  course-weeks: 0.42
  dyspnea: 0.22
  eosinophilia: 0.85
  eye-misalignment: 0.04
  fatigue: 0.38
  fever: 0.42
  floaters: 0.08
  ground-glass-opacities: 0.17
  headache: 0.14
  hepatomegaly: 0.38
  hepatosplenic-microabscesses: 0.27
  high-crp: 0.35
  high-esr: 0.4
  high-ige: 0.78
  high-igg: 0.35
  high-transaminases: 0.27
  joint-pain: 0.1
  leukocoria: 0.05
  leukocytosis: 0.58
  liver-mass: 0.1
  lymphadenopathy: 0.17
  malaise: 0.32
  marked-eosinophilia: 0.62
  migratory-infiltrates: 0.17
  monocular-vision-loss: 0.17
  multiple-lung-nodules: 0.22
  myalgia: 0.12
  nausea: 0.14
  pica: 0.17
  pleural-effusion: 0.07
  pruritus: 0.2
  pulmonary-infiltrate: 0.28
  rash: 0.2
  spinal-cord-lesion: 0.04
  splenomegaly: 0.12
  tissue-eosinophilia: 0.24
  toxocara: 0.95
  urticaria: 0.17
  uveitis: 0.14
  vitreous-cells: 0.12
  weight-loss: 0.2
  wheezing: 0.27
