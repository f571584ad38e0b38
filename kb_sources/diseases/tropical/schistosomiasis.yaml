# yaml-language-server: $schema=../../schema/disease.json
name: Schistosomiasis
synonyms:
  - bilharzia
  - bilharziasis
  - Katayama fever
  - urinary schistosomiasis
  - hepatosplenic schistosomiasis
  - snail fever
mondo: MONDO:0015254
icd10cm: [B65]
expected: 0.000004
ages: {"<15": 1, 15-44: 1.8, 45-64: 0.6, 65+: 0.3}
usual_ages: {from: 7, to: 55}
sexes: {male: 2, female: 1}
urgency: routine
course: chronic
risks:
  africa-travel: 130
  freshwater-exposure: 150
  immigrant: 25
  middle-east-stay: 10
  swimming: 10
  tropical-travel: 70
findings:
  abdominal-distension: 0.14
  abdominal-pain: 0.38
  anemia: 0.38
  anorexia: 0.2
  ascites: 0.08
  bladder-mass: 0.11
  bladder-trabeculation: 0.2
  bladder-wall-calcification: 0.16
  colonic-polyps: 0.06
  course-days: 0.1
  course-hours: 0.01
  course-months: 0.65
  course-weeks: 0.24
  diarrhea: 0.24
  dry-cough: 0.17
  dysuria: 0.24
  eosinophilia: 0.62
  esophageal-varices: 0.14
  fatigue: 0.45
  fever: 0.25
  generalized-weakness: 0.2
  granulomatous-inflammation: 0.38
  gross-hematuria: 0.35
  headache: 0.15
  hematemesis: 0.08
  hematochezia: 0.14
  hematospermia: 0.05
  hematuria: 0.48
  hepatomegaly: 0.27
  high-ige: 0.55
  high-transaminases: 0.14
  hydronephrosis: 0.11
  leg-weakness: 0.03
  malaise: 0.25
  marked-eosinophilia: 0.22
  microscopic-hematuria: 0.35
  multiple-lung-nodules: 0.06
  myalgia: 0.14
  night-sweats: 0.08
  pelvic-pain: 0.06
  periportal-fibrosis: 0.22
  portal-hypertension: 0.16
  proteinuria: 0.22
  pruritus: 0.1
  pulmonary-hypertension: 0.04
  pyuria: 0.2
  schistosoma: 0.93
  spinal-cord-lesion: 0.03
  splenomegaly: 0.27
  stool-parasites: 0.28
  suprapubic-pain: 0.14
  terminal-hematuria: 0.27
  thrombocytopenia: 0.17
  tissue-eosinophilia: 0.3
  urinary-frequency: 0.16
  urticaria: 0.11
  weight-loss: 0.18
