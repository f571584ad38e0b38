# yaml-language-server: $schema=../../schema/disease.json
name: Varicose veins
synonyms:
  - varicosities
  - varicose veins of the legs
  - saphenous vein incompetence
  - varicosis
mondo: MONDO:0008638
icd10cm: [I83]
expected: 0.0007
ages: {"<15": 0.01, 15-44: 0.7, 45-64: 1.6, 65+: 1.6}
usual_ages: {from: 26, to: 77}
sexes: {male: 0.55, female: 1}
urgency: routine
course: chronic
causes:
  chronic-venous-insufficiency: 0.25
  superficial-thrombophlebitis: 0.07
risks:
  family-similar-illness: 4
  known-venous-insufficiency: 6
  multiparity: 2
  obesity: 1.5
  pregnancy: 2.5
  prior-venous-thromboembolism: 2
  prolonged-standing: 4
findings:
  ankle-swelling-one-side: 0.1
  better-with-activity: 0.18
  bilateral-leg-edema: 0.22
  bruising: 0.08
  burning-pain: 0.14
  calf-pain: 0.25
  compressible-blue-lump: 0.35
  course-days: 0.04
  course-hours: 0.02
  course-months: 0.84
  course-weeks: 0.1
  dry-skin: 0.12
  eczematous-rash: 0.1
  fatigue: 0.08
  foot-swelling: 0.12
  gradual-onset: 0.7
  incidental-presentation: 0.17
  leg-edema: 0.42
  leg-heaviness: 0.62
  leg-pain: 0.62
  local-tenderness: 0.16
  lump-varies-in-size: 0.1
  muscle-cramps: 0.35
  palpable-venous-cord: 0.08
  paresthesia: 0.09
  posterior-knee-pain: 0.06
  progressive-course: 0.4
  pruritus: 0.32
  relief-with-leg-elevation: 0.52
  restless-legs: 0.18
  skin-burning: 0.18
  skin-erythema: 0.05
  skin-induration: 0.07
  stasis-pigmentation: 0.22
  superficial-vein-thrombus: 0.06
  symptoms-worse-at-night: 0.16
  telangiectasias: 0.52
  unilateral-leg-swelling: 0.18
  varicose-veins: 0.95
  venous-reflux: 0.88
  venous-ulcer: 0.05
  worse-late-in-day: 0.48
  worse-standing: 0.62
  wound-bleeding: 0.03
