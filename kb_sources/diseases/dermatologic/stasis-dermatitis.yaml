# yaml-language-server: $schema=../../schema/disease.json
name: Stasis dermatitis
synonyms:
  - venous eczema
  - gravitational eczema
  - varicose eczema
  - venous stasis dermatitis
  - stasis eczema
icd10cm: [I83.1]
expected: 0.00016
ages: {"<15": 0.002, 15-44: 0.15, 45-64: 1.2, 65+: 3.5}
usual_ages: {from: 47, to: 90}
sexes: {male: 1, female: 1.1}
urgency: routine
course: chronic
causes:
  cellulitis: 0.08
risks:
  calcium-channel-blocker-use: 1.5
  immobility: 2
  known-heart-failure: 3
  known-venous-insufficiency: 20
  obesity: 1.8
  prior-venous-thromboembolism: 4
  prolonged-standing: 3
findings:
  antibiotic-failure: 0.18
  bilateral-leg-edema: 0.65
  course-days: 0.1
  course-months: 0.68
  course-weeks: 0.22
  dry-skin: 0.42
  eczematous-rash: 0.52
  erythematous-patches: 0.58
  excoriations: 0.25
  gradual-onset: 0.65
  hemosiderin-laden-tissue: 0.7
  hyperpigmented-patches: 0.45
  itchy-rash: 0.65
  leg-edema: 0.85
  leg-heaviness: 0.45
  leg-pain: 0.35
  leg-rash: 0.85
  leg-warmth-erythema: 0.22
  lichenification: 0.25
  muscle-cramps: 0.15
  poor-wound-healing: 0.15
  progressive-course: 0.33
  relief-with-leg-elevation: 0.35
  scaly-rash: 0.6
  skin-crusting: 0.25
  skin-erosions: 0.15
  skin-erythema: 0.62
  skin-fissures: 0.12
  skin-induration: 0.28
  skin-plaques: 0.25
  skin-tenderness: 0.2
  skin-thickening: 0.18
  spongiosis: 0.65
  stasis-pigmentation: 0.8
  telangiectasias: 0.25
  unilateral-leg-swelling: 0.2
  varicose-veins: 0.6
  venous-reflux: 0.8
  venous-ulcer: 0.2
  vesicular-rash: 0.07
  weeping-rash: 0.32
  white-atrophic-plaques: 0.06
  worse-late-in-day: 0.25
  worse-standing: 0.35
