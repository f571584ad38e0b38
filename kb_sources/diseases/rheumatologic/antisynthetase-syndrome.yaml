# yaml-language-server: $schema=../../schema/disease.json
name: Antisynthetase syndrome
synonyms: [anti-synthetase syndrome, anti-Jo-1 syndrome, Jo-1 antibody syndrome]
mondo: MONDO:0019344
icd10cm: []
prior: 0.000006
ages: {"<15": 0.03, 15-44: 0.7, 45-64: 1.7, 65+: 1.2}
sexes: {male: 1, female: 2.3}
urgency: urgent
course: chronic
broader: inflammatory-myositis
findings:
  antisynthetase-antibody: 0.95
  myositis-antibodies: 0.95
  exertional-dyspnea: 0.75
  ground-glass-opacities: 0.72
  interstitial-opacities: 0.72
  low-dlco: 0.72
  high-ck: 0.68
  restrictive-spirometry: 0.62
  high-crp: 0.62
  high-esr: 0.62
  polyarthralgia: 0.6
  dry-cough: 0.58
  bibasilar-crackles: 0.58
  proximal-weakness: 0.58
  high-aldolase: 0.58
  fatigue: 0.58
  course-months: 0.55
  ana-positive: 0.55
  myositis-biopsy: 0.55
  anti-ro: 0.52
  progressive-dyspnea: 0.52
  emg-myopathic: 0.52
  muscle-edema-mri: 0.52
  myalgia: 0.5
  bilateral-infiltrates: 0.48
  mechanics-hands: 0.48
  velcro-crackles: 0.42
  high-transaminases: 0.42
  course-weeks: 0.38
  symmetric-polyarthritis: 0.38
  fever: 0.38
  uniform-interstitial-inflammation: 0.38
  traction-bronchiectasis: 0.35
  hypoxemia: 0.35
  raynaud-phenomenon: 0.35
  weight-loss: 0.27
  gottron-papules: 0.17
  dysphagia: 0.14
  course-days: 0.07
