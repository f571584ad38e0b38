# yaml-language-server: $schema=../../schema/disease.json
name: Chronic venous insufficiency
synonyms:
  - venous insufficiency
  - chronic venous disease
  - venous stasis
  - post-thrombotic syndrome
  - venous leg ulcer
mondo: MONDO:0000492
icd10cm: [I87.2, I87.0, I87.3]
expected: 0.0007
ages: {"<15": 0.005, 15-44: 0.25, 45-64: 1.2, 65+: 3}
usual_ages: {from: 36, to: 86}
sexes: {male: 0.7, female: 1}
urgency: routine
course: chronic
causes:
  cellulitis: 0.06
  stasis-dermatitis: 0.3
risks:
  immobility: 2
  known-venous-insufficiency: 20
  multiparity: 1.8
  obesity: 2
  prior-venous-thromboembolism: 6
  prolonged-standing: 4
  sedentary: 1.5
findings:
  ankle-pain: 0.1
  ankle-swelling-one-side: 0.15
  bilateral-leg-edema: 0.58
  calf-pain: 0.22
  course-days: 0.05
  course-months: 0.8
  course-weeks: 0.15
  dry-skin: 0.28
  eczematous-rash: 0.25
  excoriations: 0.12
  foot-swelling: 0.3
  gradual-onset: 0.7
  hyperpigmentation: 0.6
  leg-edema: 0.85
  leg-heaviness: 0.62
  leg-pain: 0.58
  leg-rash: 0.25
  leg-trophic-changes: 0.12
  leg-warmth-erythema: 0.14
  muscle-cramps: 0.32
  painful-skin-ulcer: 0.15
  paresthesia: 0.12
  poor-wound-healing: 0.2
  progressive-course: 0.4
  pruritus: 0.35
  relief-with-leg-elevation: 0.55
  restless-legs: 0.14
  scaly-rash: 0.2
  skin-burning: 0.15
  skin-erythema: 0.25
  skin-induration: 0.25
  skin-thickening: 0.18
  skin-ulcer: 0.28
  stasis-pigmentation: 0.58
  symptoms-worse-at-night: 0.15
  telangiectasias: 0.4
  unilateral-leg-swelling: 0.25
  varicose-veins: 0.62
  venous-reflux: 0.88
  venous-ulcer: 0.25
  weeping-rash: 0.12
  white-atrophic-plaques: 0.07
  worse-late-in-day: 0.5
  worse-standing: 0.55
  wound-pus: 0.05
  wound-slough: 0.1
