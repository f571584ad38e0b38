# yaml-language-server: $schema=../../schema/disease.json
name: Dermatomyositis
synonyms: [juvenile dermatomyositis, amyopathic dermatomyositis, anti-MDA5 dermatomyositis, paraneoplastic dermatomyositis]
mondo: MONDO:0016367
icd10cm: [M33.0, M33.1, M33.9]
prior: 0.000025
ages: {"<15": 0.5, 15-44: 0.7, 45-64: 1.5, 65+: 1.3}
sexes: {male: 1, female: 2.2}
urgency: urgent
course: chronic
broader: inflammatory-myositis
risks:
  known-cancer: 3
  checkpoint-inhibitor-use: 4
  sun-exposure: 2
findings:
  rash: 0.94
  proximal-weakness: 0.82
  muscle-edema-mri: 0.78
  high-ck: 0.75
  emg-myopathic: 0.75
  gottron-papules: 0.72
  myositis-antibodies: 0.72
  myositis-biopsy: 0.72
  interface-dermatitis: 0.72
  high-aldolase: 0.68
  high-ldh: 0.68
  heliotrope-rash: 0.65
  fatigue: 0.65
  high-transaminases: 0.65
  ana-positive: 0.65
  symmetric-limb-weakness: 0.62
  facial-rash: 0.58
  nailfold-capillary-changes: 0.58
  shawl-sign: 0.55
  perifascicular-atrophy: 0.55
  course-months: 0.53
  myalgia: 0.52
  extensor-rash: 0.48
  violaceous-lesions: 0.48
  high-esr: 0.48
  dermal-mucin: 0.48
  itchy-rash: 0.45
  course-weeks: 0.42
  periorbital-edema: 0.42
  photosensitivity: 0.42
  dermatomyositis-antibody: 0.38
  joint-pain: 0.35
  neck-weakness: 0.32
  dysphagia: 0.32
  scalp-rash: 0.3
  unable-to-raise-arm: 0.3
  muscle-tenderness: 0.3
  exertional-dyspnea: 0.28
  poikiloderma: 0.27
  weight-loss: 0.27
  interstitial-opacities: 0.27
  high-ferritin: 0.27
  ground-glass-opacities: 0.24
  fever: 0.22
  mechanics-hands: 0.2
  dry-cough: 0.18
  raynaud-phenomenon: 0.14
  skin-ulcer: 0.11
  calcinosis-cutis: 0.1
  course-days: 0.05
