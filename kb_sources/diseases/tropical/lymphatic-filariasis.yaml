# yaml-language-server: $schema=../../schema/disease.json
name: Lymphatic filariasis
synonyms:
  - elephantiasis
  - bancroftian filariasis
  - Wuchereria bancrofti infection
  - Brugia malayi infection
  - filarial lymphedema
  - filariasis
mondo: MONDO:0005761
icd10cm: [B74.0, B74.1, B74.2]
expected: 0.0000004
ages: {"<15": 0.2, 15-44: 1.2, 45-64: 1.4, 65+: 0.9}
usual_ages: {from: 14, to: 67}
sexes: {male: 2, female: 1}
urgency: routine
course: chronic
causes:
  lymphedema: 0.5
  hydrocele: 0.2
risks:
  africa-travel: 40
  immigrant: 25
  mosquito-bites: 25
  rural-residence: 4
  south-asia-stay: 60
  southeast-asia-stay: 20
  tropical-travel: 60
findings:
  anorexia: 0.14
  arm-swelling: 0.08
  breast-lump: 0.03
  chills: 0.2
  chylous-fluid: 0.05
  cloudy-urine: 0.08
  course-days: 0.1
  course-hours: 0.02
  course-months: 0.73
  course-weeks: 0.15
  eosinophilia: 0.58
  epididymal-swelling: 0.14
  fever: 0.4
  gait-disturbance: 0.14
  headache: 0.12
  hematuria: 0.08
  high-ige: 0.58
  inguinal-lymphadenopathy: 0.42
  leg-edema: 0.62
  leg-heaviness: 0.38
  leg-pain: 0.27
  leg-warmth-erythema: 0.2
  limb-swelling: 0.55
  lymphangitis: 0.25
  lymphatic-dermal-backflow: 0.35
  malaise: 0.25
  marked-eosinophilia: 0.17
  microfilariae: 0.78
  myalgia: 0.12
  nocturnal-cough: 0.07
  nonpitting-edema: 0.48
  periodic-fever: 0.2
  proteinuria: 0.1
  recurrent-skin-infections: 0.17
  scrotal-fluid: 0.35
  scrotal-swelling: 0.45
  skin-thickening: 0.35
  skin-ulcer: 0.08
  stemmer-sign: 0.32
  subcutaneous-nodules: 0.09
  tender-lymphadenopathy: 0.25
  testicular-pain: 0.17
  unilateral-leg-swelling: 0.52
  verrucous-lesion: 0.13
  wheezing: 0.05
  fatigue: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hyperpigmentation: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  restrictive-spirometry: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
