# yaml-language-server: $schema=../../schema/disease.json
name: Fusariosis
synonyms: [disseminated fusariosis, invasive Fusarium infection, Fusarium fungemia]
mondo: MONDO:0016426
icd10cm: [B48.8]
expected: 0.0000004
ages: {"<15": 0.7, 15-44: 1, 45-64: 1.4, 65+: 1}
usual_ages: {from: 12, to: 74}
urgency: emergency
course: acute
risks:
  chemotherapy: 20
  known-blood-cancer: 60
  prior-stem-cell-transplant: 60
findings:
  anemia: 0.65
  anorexia: 0.3
  antibiotic-failure: 0.75
  beta-d-glucan: 0.65
  chills: 0.26
  cough: 0.25
  course-days: 0.55
  course-hours: 0.05
  course-months: 0.07
  course-weeks: 0.33
  dizziness: 0.13
  dyspnea: 0.25
  exertional-dyspnea: 0.16
  fatigue: 0.39
  fever: 0.85
  fusarium-scedosporium: 0.95
  galactomannan: 0.4
  headache: 0.17
  high-crp: 0.75
  malaise: 0.42
  multiple-lung-nodules: 0.4
  myalgia: 0.4
  nail-fold-swelling: 0.12
  painful-rash: 0.5
  pallor: 0.29
  positive-blood-culture: 0.5
  septate-hyphae: 0.75
  severe-neutropenia: 0.75
  sinus-opacification: 0.25
  skin-necrosis: 0.5
  skin-nodule: 0.65
  sweating: 0.15
  thrombocytopenia: 0.65
  vision-loss: 0.12
  chest-pain: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  ground-glass-opacities: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hemoptysis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  lymphopenia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  papules: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  pleural-effusion: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  productive-cough: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  pulmonary-infiltrate: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  skin-ulcer: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  subcutaneous-nodules: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
