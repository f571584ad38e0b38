# yaml-language-server: $schema=../../schema/disease.json
name: Inflammatory myositis
synonyms:
  - antisynthetase syndrome
  - dermatomyositis
  - idiopathic inflammatory myopathy
  - inclusion body myositis
  - polymyositis
mondo: MONDO:0020122
icd10cm: [M33.2, G72.49]
icd9cm: ["359.7", "710.3", "710.4"]
urgency: urgent
course: chronic
causes:
  myocarditis: 0.03
  rhabdomyolysis: 0.03
risks:
  checkpoint-inhibitor-use: 12
  known-autoimmune-disease: 2
  known-cancer: 2.3
  known-sjogren-or-scleroderma: 8
  statin-use: 1.3
findings:
  adnexal-mass: 0.025
  ana-positive: 0.5
  anti-rnp: 0.025
  anti-ro: 0.025
  arm-pain: 0.025
  arm-weakness: 0.5
  bibasilar-crackles: 0.025
  bulbar-weakness: 0.025
  calcinosis-cutis: 0.025
  course-months: 0.8
  course-weeks: 0.5
  dry-cough: 0.2
  dysphagia: 0.2
  dysphagia-solids: 0.025
  emg-myopathic: 0.8
  exercise-intolerance: 0.2
  exertional-dyspnea: 0.2
  extreme-ck: 0.2
  facial-rash: 0.2
  fatigue: 0.5
  gait-disturbance: 0.2
  generalized-weakness: 0.5
  girdle-pain: 0.2
  gottron-papules: 0.5
  gradual-onset: 0.8
  ground-glass-opacities: 0.025
  hair-loss: 0.025
  heliotrope-rash: 0.5
  high-aldolase: 0.5
  high-ca-125: 0.025
  high-ck: 0.8
  high-crp: 0.2
  high-esr: 0.5
  high-ldh: 0.5
  high-transaminases: 0.5
  hoarseness: 0.025
  hyperpigmentation: 0.025
  interstitial-opacities: 0.2
  joint-pain: 0.2
  joint-swelling: 0.025
  leg-pain: 0.025
  leg-weakness: 0.5
  loss-of-independence: 0.025
  low-grade-fever: 0.2
  malaise: 0.2
  malar-rash: 0.025
  marked-esr: 0.025
  mechanics-hands: 0.2
  morning-stiffness: 0.025
  muscle-atrophy: 0.2
  muscle-edema-mri: 0.8
  muscle-swelling: 0.025
  muscle-tenderness: 0.2
  muscle-weakness: 0.985
  myalgia: 0.5
  myoglobinuria: 0.025
  myositis-antibodies: 0.5
  myositis-biopsy: 0.8
  nailfold-capillary-changes: 0.2
  neck-weakness: 0.2
  periorbital-edema: 0.2
  photosensitivity: 0.2
  proximal-weakness: 0.985
  pruritus: 0.2
  psoriatic-plaques: 0.025
  rash: 0.5
  raynaud-phenomenon: 0.2
  recurrent-falls: 0.025
  respiratory-muscle-weakness: 0.025
  restrictive-spirometry: 0.025
  shawl-sign: 0.2
  shoulder-pain: 0.025
  skin-erythema: 0.2
  symmetric-limb-weakness: 0.5
  telangiectasias: 0.025
  weight-loss: 0.2
