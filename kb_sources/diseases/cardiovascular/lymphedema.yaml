# yaml-language-server: $schema=../../schema/disease.json
name: Lymphedema
synonyms:
  - lymphoedema
  - primary lymphedema
  - secondary lymphedema
  - Milroy disease
  - lymphedema praecox
  - postmastectomy lymphedema
mondo: MONDO:0019297
icd10cm: [I89.0, I97.2, Q82.0]
expected: 0.00025
ages: {"<15": 0.15, 15-44: 0.5, 45-64: 1.4, 65+: 2}
usual_ages: {from: 15, to: 83}
sexes: {male: 0.35, female: 1}
urgency: routine
course: chronic
causes:
  cellulitis: 0.12
risks:
  family-similar-illness: 2
  known-breast-cancer: 12
  known-gynecologic-cancer: 10
  known-melanoma: 4
  known-venous-insufficiency: 12
  prior-node-dissection: 60
  prior-pelvic-surgery: 3
  radiation-therapy: 10
  recent-skin-infection: 3
  severe-obesity: 5
findings:
  ankle-swelling-one-side: 0.15
  arm-pain: 0.14
  arm-swelling: 0.35
  bilateral-leg-edema: 0.28
  congenital-lymphedema: 0.04
  course-days: 0.04
  course-months: 0.82
  course-weeks: 0.14
  dry-skin: 0.22
  foot-swelling: 0.4
  gait-disturbance: 0.12
  gradual-onset: 0.75
  hand-swelling: 0.2
  hyperkeratosis-histology: 0.25
  hyperpigmentation: 0.12
  joint-stiffness: 0.08
  leg-edema: 0.62
  leg-heaviness: 0.42
  leg-pain: 0.22
  limb-swelling: 0.9
  lymphatic-dermal-backflow: 0.85
  muscle-cramps: 0.08
  nonpitting-edema: 0.62
  paresthesia: 0.12
  poor-wound-healing: 0.1
  progressive-course: 0.55
  pruritus: 0.12
  puffy-fingers: 0.08
  recurrent-skin-infections: 0.22
  reduced-joint-motion: 0.22
  relief-with-leg-elevation: 0.15
  scrotal-swelling: 0.04
  skin-erythema: 0.14
  skin-fissures: 0.08
  skin-induration: 0.32
  skin-thickening: 0.48
  skin-ulcer: 0.06
  stemmer-sign: 0.6
  unilateral-leg-swelling: 0.38
  verrucous-lesion: 0.13
  weeping-rash: 0.1
  weight-gain: 0.14
  worse-late-in-day: 0.22
  worse-standing: 0.12
