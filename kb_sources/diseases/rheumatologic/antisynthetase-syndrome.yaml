# yaml-language-server: $schema=../../schema/disease.json
name: Antisynthetase syndrome
synonyms: [anti-synthetase syndrome, anti-Jo-1 syndrome, Jo-1 antibody syndrome]
mondo: MONDO:0019344
icd10cm: [M35.89]
expected: 0.000006
ages: {"<15": 0.03, 15-44: 0.7, 45-64: 1.7, 65+: 1.2}
usual_ages: {from: 29, to: 74}
sexes: {male: 1, female: 2.3}
urgency: urgent
course: chronic
broader: inflammatory-myositis
findings:
  ana-positive: 0.55
  anti-ro: 0.52
  antibiotic-failure: 0.2
  antisynthetase-antibody: 0.95
  bibasilar-crackles: 0.58
  bilateral-infiltrates: 0.48
  course-days: 0.07
  course-months: 0.55
  course-weeks: 0.38
  dry-cough: 0.58
  dysphagia: 0.14
  emg-myopathic: 0.52
  exertional-desaturation: 0.35
  exertional-dyspnea: 0.75
  fatigue: 0.58
  fever: 0.38
  generalized-weakness: 0.26
  gottron-papules: 0.17
  ground-glass-opacities: 0.72
  hand-joint-pain: 0.4
  high-aldolase: 0.58
  high-ck: 0.68
  high-crp: 0.62
  high-esr: 0.62
  high-ferritin: 0.3
  high-ldh: 0.55
  high-transaminases: 0.42
  hypoxemia: 0.35
  interstitial-opacities: 0.72
  joint-swelling: 0.4
  leukocytosis: 0.28
  low-dlco: 0.72
  malaise: 0.2
  masson-bodies: 0.15
  mechanics-hands: 0.48
  morning-stiffness: 0.3
  muscle-edema-mri: 0.52
  myalgia: 0.5
  myositis-antibodies: 0.95
  myositis-biopsy: 0.55
  nailfold-capillary-changes: 0.35
  polyarthralgia: 0.6
  progressive-dyspnea: 0.52
  proximal-weakness: 0.58
  puffy-fingers: 0.15
  rash: 0.3
  raynaud-phenomenon: 0.35
  respiratory-failure: 0.12
  restrictive-spirometry: 0.62
  skin-fissures: 0.35
  steroid-responsive: 0.65
  symmetric-polyarthritis: 0.38
  traction-bronchiectasis: 0.35
  uniform-interstitial-inflammation: 0.38
  velcro-crackles: 0.42
  weight-loss: 0.27
  chest-pain: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  dry-mouth: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  edema: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  echo-aortic-regurgitation: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  pruritus: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
