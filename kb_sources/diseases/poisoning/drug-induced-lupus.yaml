# yaml-language-server: $schema=../../schema/disease.json
name: Drug-induced lupus
synonyms:
  - drug-induced lupus erythematosus
  - hydralazine-induced lupus
  - procainamide-induced lupus
  - anti-TNF-induced lupus
  - lupus-like syndrome
mondo: MONDO:0016474
icd10cm: [M32.0]
expected: 0.000005
ages: {"<15": 0.08, 15-44: 0.6, 45-64: 1.4, 65+: 2}
usual_ages: {from: 24, to: 79}
sexes: {male: 0.6, female: 1}
urgency: routine
course: chronic
risks:
  antiarrhythmic-use: 12
  antihypertensive-use: 2.5
  antituberculous-drug-use: 15
  new-medication: 4
  tetracycline-use: 12
  tnf-inhibitor-use: 50
findings:
  ana-positive: 0.95
  anemia: 0.38
  annular-lesions: 0.11
  anorexia: 0.22
  anti-dsdna: 0.2
  anti-ro: 0.14
  antihistone-antibody: 0.82
  antiphospholipid-antibodies: 0.17
  chills: 0.14
  cough: 0.14
  course-days: 0.1
  course-hours: 0.01
  course-months: 0.43
  course-weeks: 0.46
  dyspnea: 0.25
  exudative-effusion: 0.2
  fatigue: 0.68
  fever: 0.45
  generalized-weakness: 0.31
  hand-joint-pain: 0.45
  hematuria: 0.08
  high-crp: 0.62
  high-esr: 0.8
  interface-dermatitis: 0.14
  joint-pain: 0.85
  joint-swelling: 0.35
  knee-pain: 0.3
  leukopenia: 0.22
  low-complement: 0.14
  lupus-inducing-drug-use: 0.82
  lymphadenopathy: 0.08
  lymphopenia: 0.25
  malaise: 0.48
  malar-rash: 0.08
  morning-stiffness: 0.28
  myalgia: 0.52
  night-sweats: 0.1
  oral-ulcers: 0.05
  p-anca: 0.2
  pericardial-effusion: 0.2
  pericardial-rub: 0.06
  photosensitivity: 0.17
  pleural-effusion: 0.3
  pleuritic-chest-pain: 0.35
  polyarthralgia: 0.7
  positive-coombs: 0.12
  proteinuria: 0.1
  rash: 0.3
  steroid-responsive: 0.3
  symmetric-polyarthritis: 0.35
  thrombocytopenia: 0.11
  weight-loss: 0.27
  wrist-pain: 0.3
  high-ck: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  petechiae: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
