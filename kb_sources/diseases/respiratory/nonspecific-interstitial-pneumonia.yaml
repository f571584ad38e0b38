# yaml-language-server: $schema=../../schema/disease.json
name: Nonspecific interstitial pneumonia
synonyms:
  - NSIP
  - idiopathic NSIP
  - fibrotic NSIP
  - connective tissue disease-associated interstitial lung disease
mondo: MONDO:0019622
icd10cm: [J84.113]
expected: 0.00003
ages: {"<15": 0.03, 15-44: 0.5, 45-64: 1.9, 65+: 1.5}
usual_ages: {from: 35, to: 74}
sexes: {male: 0.5, female: 1}
urgency: routine
course: chronic
broader: interstitial-lung-disease
risks:
  known-autoimmune-disease: 6
  known-interstitial-lung-disease: 30
  known-rheumatoid-arthritis: 5
  known-sjogren-or-scleroderma: 40
findings:
  ana-positive: 0.45
  anorexia: 0.12
  anti-ro: 0.14
  anti-scl-70: 0.1
  antibiotic-failure: 0.2
  antisynthetase-antibody: 0.08
  basal-subpleural-fibrosis: 0.38
  bibasilar-crackles: 0.82
  bilateral-infiltrates: 0.62
  chest-tightness: 0.18
  chronic-cough: 0.6
  chronic-inflammatory-infiltrate: 0.58
  clubbing: 0.11
  course-days: 0.04
  course-months: 0.76
  course-weeks: 0.2
  dry-cough: 0.73
  dry-eyes: 0.12
  exercise-intolerance: 0.52
  exertional-desaturation: 0.45
  exertional-dyspnea: 0.9
  fatigue: 0.5
  generalized-weakness: 0.23
  gradual-onset: 0.72
  ground-glass-opacities: 0.88
  high-ck: 0.08
  high-crp: 0.35
  high-esr: 0.52
  high-ldh: 0.35
  hilar-lymphadenopathy: 0.28
  honeycombing: 0.06
  hypoxemia: 0.39
  interstitial-opacities: 0.85
  joint-pain: 0.22
  lavage-lymphocytosis: 0.48
  low-dlco: 0.84
  low-grade-fever: 0.16
  malaise: 0.17
  myalgia: 0.12
  productive-cough: 0.17
  progressive-course: 0.36
  progressive-dyspnea: 0.62
  pulmonary-hypertension: 0.14
  raynaud-phenomenon: 0.17
  restrictive-spirometry: 0.67
  rheumatoid-factor: 0.18
  septal-thickening: 0.4
  steroid-responsive: 0.58
  subpleural-sparing: 0.45
  tachypnea: 0.25
  traction-bronchiectasis: 0.7
  uniform-interstitial-inflammation: 0.88
  velcro-crackles: 0.62
  weight-loss: 0.25
