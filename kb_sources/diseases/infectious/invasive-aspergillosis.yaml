# yaml-language-server: $schema=../../schema/disease.json
name: Invasive aspergillosis
synonyms:
  - invasive pulmonary aspergillosis
  - disseminated aspergillosis
  - angioinvasive aspergillosis
  - cerebral aspergillosis
mondo: MONDO:0000240
icd10cm: [B44.0, B44.7]
expected: 0.000025
ages: {"<15": 0.3, 15-44: 0.7, 45-64: 1.4, 65+: 1.5}
usual_ages: {from: 18, to: 78}
sexes: {male: 1.5, female: 1}
urgency: urgent
course: acute
risks:
  chemotherapy: 12
  corticosteroid-use: 9
  immunosuppressant-use: 6
  known-blood-cancer: 35
  known-copd: 2
  known-immunocompromise: 15
  mechanical-ventilation: 8
  prior-stem-cell-transplant: 60
  prior-transplant: 20
  recent-covid: 3
findings:
  altered-mental-status: 0.14
  anemia: 0.55
  anorexia: 0.27
  antibiotic-failure: 0.62
  aspergillus: 0.72
  beta-d-glucan: 0.68
  bilateral-infiltrates: 0.35
  brain-lesion: 0.12
  cavitating-nodules: 0.22
  chills: 0.2
  cough: 0.62
  course-days: 0.52
  course-hours: 0.05
  course-months: 0.06
  course-weeks: 0.37
  crackles: 0.35
  dyspnea: 0.55
  facial-pain: 0.06
  fatigue: 0.4
  fever: 0.78
  galactomannan: 0.78
  generalized-weakness: 0.18
  ground-glass-opacities: 0.35
  headache: 0.14
  hemiparesis: 0.06
  hemoptysis: 0.22
  high-crp: 0.88
  hypoxemia: 0.42
  intracavitary-ball: 0.12
  leukocytosis: 0.25
  lobar-consolidation: 0.4
  lung-cavity: 0.3
  lung-halo-sign: 0.42
  lung-mass: 0.15
  lung-nodule: 0.65
  lymphopenia: 0.45
  malaise: 0.3
  multiple-lung-nodules: 0.58
  myalgia: 0.12
  neutropenia: 0.45
  pallor: 0.25
  pleural-effusion: 0.22
  pleuritic-chest-pain: 0.28
  productive-cough: 0.28
  prolonged-fever: 0.35
  respiratory-failure: 0.25
  ring-enhancing-lesion: 0.08
  seizure: 0.05
  septate-hyphae: 0.55
  severe-neutropenia: 0.35
  sinus-opacification: 0.12
  skin-necrosis: 0.04
  sweating: 0.14
  tachycardia: 0.45
  tachypnea: 0.38
  thrombocytopenia: 0.42
  tree-in-bud: 0.14
  vision-loss: 0.04
  weight-loss: 0.2
  wheezing: 0.1
