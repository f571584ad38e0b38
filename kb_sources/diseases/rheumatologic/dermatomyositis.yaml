# yaml-language-server: $schema=../../schema/disease.json
name: Dermatomyositis
synonyms: [juvenile dermatomyositis, amyopathic dermatomyositis, anti-MDA5 dermatomyositis, paraneoplastic dermatomyositis]
mondo: MONDO:0016367
icd10cm: [M33.0, M33.1, M33.9]
expected: 0.000025
ages: {"<15": 0.5, 15-44: 0.7, 45-64: 1.5, 65+: 1.3}
usual_ages: {from: 7, to: 76}
sexes: {male: 1, female: 2.2}
urgency: urgent
course: chronic
broader: inflammatory-myositis
risks:
  known-cancer: 3
  checkpoint-inhibitor-use: 4
  sun-exposure: 2
findings:
  ana-positive: 0.65
  anemia: 0.22
  anti-ro: 0.25
  arm-weakness: 0.58
  bibasilar-crackles: 0.2
  calcinosis-cutis: 0.1
  course-days: 0.05
  course-months: 0.53
  course-weeks: 0.42
  dermal-mucin: 0.48
  dermatomyositis-antibody: 0.38
  dry-cough: 0.18
  dysphagia: 0.32
  emg-myopathic: 0.75
  erythematous-patches: 0.5
  exertional-dyspnea: 0.28
  extensor-rash: 0.48
  extreme-ck: 0.2
  facial-rash: 0.58
  fatigue: 0.65
  fever: 0.22
  gait-disturbance: 0.3
  generalized-weakness: 0.29
  gottron-papules: 0.72
  gowers-maneuver: 0.2
  ground-glass-opacities: 0.24
  hair-loss: 0.2
  hand-rash: 0.6
  heliotrope-rash: 0.65
  high-aldolase: 0.68
  high-ck: 0.75
  high-crp: 0.35
  high-esr: 0.48
  high-ferritin: 0.27
  high-ldh: 0.68
  high-transaminases: 0.65
  hoarseness: 0.1
  interface-dermatitis: 0.72
  interstitial-opacities: 0.27
  itchy-rash: 0.45
  joint-pain: 0.35
  leg-weakness: 0.65
  malaise: 0.23
  malar-rash: 0.22
  malignant-histology: 0.15
  mechanics-hands: 0.2
  muscle-edema-mri: 0.78
  muscle-tenderness: 0.3
  muscle-weakness: 0.85
  myalgia: 0.52
  myositis-antibodies: 0.72
  myositis-biopsy: 0.72
  nailfold-capillary-changes: 0.58
  neck-weakness: 0.32
  oral-ulcers: 0.07
  perifascicular-atrophy: 0.55
  periorbital-edema: 0.42
  photosensitivity: 0.42
  poikiloderma: 0.27
  progressive-course: 0.5
  proximal-weakness: 0.82
  rash: 0.94
  raynaud-phenomenon: 0.14
  scalp-rash: 0.3
  scaly-rash: 0.3
  shawl-sign: 0.55
  skin-erythema: 0.28
  skin-ulcer: 0.11
  steroid-responsive: 0.65
  symmetric-limb-weakness: 0.62
  unable-to-raise-arm: 0.3
  violaceous-lesions: 0.48
  weight-loss: 0.27
  edema: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  acrocyanosis: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  chondrocalcinosis: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  dry-skin: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  papules: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  respiratory-muscle-weakness: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
