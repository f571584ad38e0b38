# yaml-language-server: $schema=../../schema/disease.json
name: Nocardiosis
synonyms:
  - Nocardia infection
  - pulmonary nocardiosis
  - disseminated nocardiosis
  - cutaneous nocardiosis
mondo: MONDO:0017776
icd10cm: [A43]
expected: 0.000005
ages: {"<15": 0.1, 15-44: 0.6, 45-64: 1.5, 65+: 1.8}
usual_ages: {from: 27, to: 80}
sexes: {male: 2, female: 1}
urgency: urgent
course: acute
causes:
  brain-abscess: 0.22
risks:
  corticosteroid-use: 14
  immunosuppressant-use: 9
  known-bronchiectasis: 8
  known-copd: 2.5
  known-diabetes: 1.8
  known-hiv: 8
  known-immunocompromise: 10
  prior-transplant: 25
  soil-exposure: 5
findings:
  abscess-on-imaging: 0.4
  acid-fast-bacilli: 0.38
  anemia: 0.42
  anorexia: 0.28
  antibiotic-failure: 0.4
  branching-filaments: 0.78
  bronchial-dilation: 0.18
  cerebral-edema: 0.18
  chills: 0.25
  confusion: 0.12
  cough: 0.65
  course-days: 0.23
  course-hours: 0.02
  course-months: 0.25
  course-weeks: 0.5
  crackles: 0.3
  dyspnea: 0.42
  fatigue: 0.48
  fever: 0.68
  fluctuant-swelling: 0.16
  focal-deficit: 0.15
  generalized-weakness: 0.22
  gram-positive-rods: 0.5
  headache: 0.2
  hemoptysis: 0.12
  high-crp: 0.82
  high-esr: 0.6
  hypoxemia: 0.25
  leukocytosis: 0.58
  lobar-consolidation: 0.45
  lung-cavity: 0.35
  lung-mass: 0.2
  lymphopenia: 0.4
  malaise: 0.35
  multiple-brain-lesions: 0.14
  multiple-lung-nodules: 0.48
  muscle-abscess: 0.06
  myalgia: 0.11
  neutrophilia: 0.55
  night-sweats: 0.22
  nocardia: 0.95
  nonresolving-pneumonia: 0.25
  pleural-effusion: 0.24
  pleuritic-chest-pain: 0.24
  positive-blood-culture: 0.1
  productive-cough: 0.5
  ring-enhancing-lesion: 0.24
  seizure: 0.08
  skin-erythema: 0.15
  skin-ulcer: 0.09
  sporotrichoid-nodules: 0.06
  subcutaneous-nodules: 0.2
  weight-loss: 0.35
  wound-pus: 0.12
  dry-cough: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  eye-pain: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  liver-abscess: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  pneumothorax-on-imaging: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  respiratory-distress: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  respiratory-failure: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  vomiting: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
