# yaml-language-server: $schema=../../schema/disease.json
name: Perioral dermatitis
synonyms:
  - periorificial dermatitis
  - steroid-induced perioral dermatitis
  - periocular dermatitis
icd10cm: [L71.0]
expected: 0.000015
ages: {"<15": 1, 15-44: 2, 45-64: 0.6, 65+: 0.15}
usual_ages: {from: 6, to: 58}
sexes: {male: 1, female: 6}
urgency: routine
course: relapsing
risks:
  inhaled-steroid-use: 3
  known-eczema: 2
  skin-irritant-exposure: 4
  topical-steroid-use: 20
findings:
  acne: 0.22
  course-days: 0.12
  course-months: 0.4
  course-weeks: 0.48
  dry-skin: 0.3
  erythematous-patches: 0.3
  eyelid-redness: 0.1
  facial-papulopustules: 0.72
  facial-rash: 0.92
  flushing: 0.06
  gradual-onset: 0.5
  granulomatous-inflammation: 0.2
  itchy-rash: 0.3
  nonitchy-rash: 0.25
  papules: 0.8
  periorificial-rash: 0.92
  photosensitivity: 0.08
  pustular-rash: 0.35
  recurrent-rash: 0.35
  scaly-rash: 0.38
  seborrheic-dermatitis: 0.15
  skin-burning: 0.48
  skin-erythema: 0.45
  spongiosis: 0.4
  topical-steroid-failure: 0.38
  vesicular-rash: 0.12
