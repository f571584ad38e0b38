# yaml-language-server: $schema=../../schema/disease.json
name: Eosinophilic fasciitis
synonyms: [Shulman syndrome, Shulman disease, diffuse fasciitis with eosinophilia]
mondo: MONDO:0009175
icd10cm: [M35.4]
expected: 0.000002
ages: {"<15": 0.2, 15-44: 1, 45-64: 1.6, 65+: 0.9}
usual_ages: {from: 22, to: 71}
urgency: routine
course: chronic
risks:
  strenuous-exercise: 7
  checkpoint-inhibitor-use: 10
findings:
  ana-positive: 0.12
  anemia: 0.12
  arm-pain: 0.42
  arm-swelling: 0.48
  bilateral-leg-edema: 0.48
  carpal-tunnel: 0.18
  chronic-inflammatory-infiltrate: 0.7
  course-days: 0.04
  course-months: 0.65
  course-weeks: 0.31
  dermal-sclerosis: 0.4
  eosinophilia: 0.78
  fascial-inflammation-histology: 0.93
  fascial-thickening: 0.88
  fatigue: 0.45
  generalized-weakness: 0.2
  groove-sign-of-skin: 0.55
  high-aldolase: 0.45
  high-crp: 0.62
  high-esr: 0.55
  high-igg: 0.4
  hyperpigmentation: 0.2
  joint-contractures: 0.5
  joint-pain: 0.35
  joint-stiffness: 0.45
  leg-pain: 0.45
  leukocytosis: 0.25
  limb-swelling: 0.7
  malaise: 0.16
  marked-eosinophilia: 0.38
  morning-stiffness: 0.2
  muscle-weakness: 0.25
  myalgia: 0.55
  nonpitting-edema: 0.38
  paresthesia: 0.14
  polyclonal-gammopathy: 0.48
  progressive-course: 0.55
  pruritus: 0.15
  reduced-joint-motion: 0.6
  sclerotic-plaque: 0.27
  skin-erythema: 0.3
  skin-induration: 0.9
  skin-tenderness: 0.35
  skin-thickening: 0.85
  steroid-responsive: 0.68
  tissue-eosinophilia: 0.62
  weight-loss: 0.22
  acrocyanosis: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  subcutaneous-nodules: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
