# yaml-language-server: $schema=../../schema/disease.json
name: Hypersensitivity pneumonitis
synonyms:
  - extrinsic allergic alveolitis
  - bird fancier's lung
  - farmer's lung
  - hot tub lung
  - humidifier lung
  - pigeon breeder's disease
mondo: MONDO:0017853
icd10cm: [J67]
expected: 0.00004
ages: {"<15": 0.1, 15-44: 0.6, 45-64: 1.6, 65+: 1.8}
usual_ages: {from: 30, to: 78}
sexes: {male: 0.9, female: 1}
urgency: urgent
course: relapsing
broader: interstitial-lung-disease
risks:
  aerosolized-water-exposure: 8
  bird-bat-exposure: 15
  bird-contact: 35
  dust-fume-exposure: 4
  livestock-contact: 4
  mold-exposure: 35
  rural-residence: 2.5
findings:
  anorexia: 0.2
  antibiotic-failure: 0.32
  better-away-from-home: 0.45
  bibasilar-crackles: 0.72
  bilateral-infiltrates: 0.6
  centrilobular-nodules: 0.58
  chest-tightness: 0.35
  chills: 0.25
  chronic-cough: 0.45
  chronic-inflammatory-infiltrate: 0.55
  clubbing: 0.17
  cough: 0.82
  course-days: 0.15
  course-hours: 0.1
  course-months: 0.48
  course-weeks: 0.27
  cyanosis: 0.08
  dry-cough: 0.68
  dyspnea: 0.92
  episodic-course: 0.35
  exertional-desaturation: 0.42
  exertional-dyspnea: 0.84
  fatigue: 0.47
  fever: 0.35
  flu-like-illness: 0.25
  generalized-weakness: 0.21
  ground-glass-opacities: 0.85
  headache: 0.12
  high-crp: 0.48
  high-esr: 0.45
  high-igg: 0.25
  high-ldh: 0.35
  hilar-lymphadenopathy: 0.25
  honeycombing: 0.14
  hypoxemia: 0.48
  interstitial-opacities: 0.62
  lavage-lymphocytosis: 0.8
  leukocytosis: 0.28
  low-dlco: 0.79
  lung-cysts: 0.09
  malaise: 0.42
  mosaic-attenuation: 0.68
  multinucleated-giant-cells: 0.4
  myalgia: 0.2
  night-sweats: 0.1
  poorly-formed-granulomas: 0.65
  productive-cough: 0.25
  progressive-dyspnea: 0.58
  pulmonary-hypertension: 0.1
  respiratory-failure: 0.08
  restrictive-spirometry: 0.63
  serum-precipitins: 0.68
  steroid-responsive: 0.58
  tachycardia: 0.22
  tachypnea: 0.35
  traction-bronchiectasis: 0.3
  upper-lobe-opacity: 0.38
  velcro-crackles: 0.42
  weight-loss: 0.35
  wheezing: 0.16
