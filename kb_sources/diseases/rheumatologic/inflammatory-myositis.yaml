# yaml-language-server: $schema=../../schema/disease.json
name: Inflammatory myositis
synonyms: [autoimmune myositis, idiopathic inflammatory myopathy, polymyositis, myositis]
mondo: MONDO:0020122
icd10cm: [M33.2]
icd9cm: ["359.7", "710.3", "710.4"]
expected: 0.00003
ages: {"<15": 0.2, 15-44: 0.7, 45-64: 1.5, 65+: 1.8}
usual_ages: {from: 24, to: 77}
sexes: {male: 1, female: 2}
urgency: urgent
course: chronic
causes:
  aspiration-pneumonia: 0.05
  myocarditis: 0.03
  nonspecific-interstitial-pneumonia: 0.15
  rhabdomyolysis: 0.03
risks:
  checkpoint-inhibitor-use: 12
  known-autoimmune-disease: 2
  known-cancer: 2.3
  known-sjogren-or-scleroderma: 8
  statin-use: 1.3
findings:
  ana-positive: 0.42
  anti-cn1a: 0.06
  anti-hmgcr: 0.1
  anti-rnp: 0.03
  anti-ro: 0.2
  antisynthetase-antibody: 0.18
  arm-weakness: 0.42
  bulbar-weakness: 0.03
  calcinosis-cutis: 0.03
  chronic-inflammatory-infiltrate: 0.2
  course-days: 0.04
  course-months: 0.66
  course-weeks: 0.3
  dermatomyositis-antibody: 0.15
  dry-cough: 0.17
  dysphagia: 0.28
  dysphagia-solids: 0.03
  emg-myopathic: 0.66
  exercise-intolerance: 0.17
  exertional-dyspnea: 0.17
  extreme-ck: 0.17
  facial-rash: 0.17
  fatigue: 0.58
  fatty-muscle-replacement: 0.14
  gait-disturbance: 0.35
  generalized-weakness: 0.55
  girdle-pain: 0.17
  gottron-papules: 0.22
  gowers-maneuver: 0.22
  gradual-onset: 0.66
  ground-glass-opacities: 0.03
  heliotrope-rash: 0.2
  high-aldolase: 0.42
  high-ck: 0.85
  high-crp: 0.17
  high-esr: 0.42
  high-ldh: 0.42
  high-myoglobin: 0.45
  high-transaminases: 0.42
  high-troponin: 0.2
  hoarseness: 0.03
  interstitial-opacities: 0.17
  joint-pain: 0.17
  leg-weakness: 0.42
  loss-of-independence: 0.03
  low-grade-fever: 0.17
  malaise: 0.17
  malar-rash: 0.03
  mechanics-hands: 0.17
  morning-stiffness: 0.03
  muscle-atrophy: 0.17
  muscle-edema-mri: 0.66
  muscle-tenderness: 0.17
  muscle-weakness: 0.88
  myalgia: 0.42
  myoglobinuria: 0.03
  myositis-antibodies: 0.42
  myositis-biopsy: 0.66
  nailfold-capillary-changes: 0.17
  neck-weakness: 0.17
  necrotizing-myopathy-histology: 0.22
  perifascicular-atrophy: 0.18
  periorbital-edema: 0.17
  photosensitivity: 0.17
  progressive-course: 0.55
  proximal-weakness: 0.88
  pruritus: 0.17
  rash: 0.32
  raynaud-phenomenon: 0.17
  recurrent-falls: 0.12
  respiratory-muscle-weakness: 0.03
  restrictive-spirometry: 0.03
  shawl-sign: 0.17
  skin-erythema: 0.17
  steroid-responsive: 0.48
  symmetric-limb-weakness: 0.42
  unable-to-raise-arm: 0.28
  waddling-gait: 0.12
  weight-loss: 0.17
