# yaml-language-server: $schema=../../schema/disease.json
name: Drug-induced pneumonitis
synonyms:
  - drug-induced interstitial lung disease
  - amiodarone pulmonary toxicity
  - checkpoint inhibitor pneumonitis
  - methotrexate pneumonitis
  - bleomycin lung toxicity
  - nitrofurantoin lung
icd10cm: [J70.2, J70.3, J70.4]
expected: 0.00004
ages: {"<15": 0.04, 15-44: 0.3, 45-64: 1.3, 65+: 2.9}
usual_ages: {from: 41, to: 84}
sexes: {male: 1.3, female: 1}
urgency: urgent
course: acute
risks:
  amiodarone-use: 80
  checkpoint-inhibitor-use: 150
  chemotherapy: 18
  kinase-inhibitor-use: 50
  known-cancer: 2
  known-interstitial-lung-disease: 6
  known-lung-cancer: 4
  known-rheumatoid-arthritis: 1.5
  methotrexate-use: 20
  new-medication: 8
findings:
  anorexia: 0.17
  antibiotic-failure: 0.42
  bibasilar-crackles: 0.58
  bilateral-infiltrates: 0.8
  centrilobular-nodules: 0.14
  chest-tightness: 0.14
  chills: 0.12
  chronic-inflammatory-infiltrate: 0.25
  cough: 0.72
  course-days: 0.33
  course-hours: 0.04
  course-months: 0.2
  course-weeks: 0.43
  crazy-paving: 0.08
  cyanosis: 0.07
  dry-cough: 0.62
  dyspnea: 0.9
  eosinophilia: 0.15
  exertional-desaturation: 0.42
  exertional-dyspnea: 0.7
  fatigue: 0.52
  fever: 0.4
  generalized-weakness: 0.23
  ground-glass-opacities: 0.85
  hemoptysis: 0.04
  high-aa-gradient: 0.4
  high-crp: 0.72
  high-esr: 0.58
  high-ldh: 0.52
  hypoxemia: 0.65
  interstitial-opacities: 0.62
  lavage-eosinophilia: 0.14
  lavage-lymphocytosis: 0.48
  leukocytosis: 0.32
  lipid-laden-macrophages: 0.17
  low-dlco: 0.75
  malaise: 0.32
  masson-bodies: 0.2
  peripheral-consolidation: 0.3
  pleural-effusion: 0.14
  pleuritic-chest-pain: 0.12
  productive-cough: 0.17
  progressive-dyspnea: 0.68
  respiratory-distress: 0.2
  respiratory-failure: 0.2
  restrictive-spirometry: 0.55
  septal-thickening: 0.28
  steroid-responsive: 0.68
  tachycardia: 0.35
  tachypnea: 0.48
  traction-bronchiectasis: 0.14
  velcro-crackles: 0.35
  weight-loss: 0.17
