# yaml-language-server: $schema=../../schema/disease.json
name: Rosacea
synonyms:
  - acne rosacea
  - papulopustular rosacea
  - erythematotelangiectatic rosacea
  - ocular rosacea
  - couperose
mondo: MONDO:0006604
icd10cm: [L71.1, L71.8, L71.9]
expected: 0.00004
ages: {"<15": 0.03, 15-44: 0.9, 45-64: 1.7, 65+: 1}
usual_ages: {from: 24, to: 73}
sexes: {male: 1, female: 2.2}
urgency: routine
course: chronic
causes:
  blepharitis: 0.2
risks:
  alcohol-use: 1.3
  fair-skin: 4
  family-similar-illness: 2.5
  northern-european-ancestry: 2
  sun-exposure: 2
  topical-steroid-use: 3
findings:
  acne: 0.25
  central-facial-erythema: 0.9
  course-days: 0.03
  course-months: 0.83
  course-weeks: 0.14
  dry-eyes: 0.28
  dry-skin: 0.28
  episodic-course: 0.35
  erythematous-patches: 0.35
  eye-foreign-body-sensation: 0.15
  eye-irritation: 0.25
  eyelid-redness: 0.12
  facial-pain: 0.04
  facial-papulopustules: 0.62
  facial-plethora: 0.18
  facial-rash: 0.75
  facial-swelling: 0.12
  flushing: 0.72
  granulomatous-inflammation: 0.12
  lid-margin-crusting: 0.15
  malar-rash: 0.35
  meibomian-plugging: 0.2
  oily-skin: 0.12
  papules: 0.5
  photosensitivity: 0.35
  provoked-flushing: 0.58
  pruritus: 0.2
  pustular-rash: 0.42
  recurrent-rash: 0.45
  red-eye: 0.18
  rhinophyma: 0.1
  scaly-rash: 0.12
  skin-burning: 0.45
  skin-erythema: 0.55
  skin-thickening: 0.07
  skin-warmth: 0.15
  social-fear: 0.08
  sun-exposed-site-lesion: 0.15
  telangiectasias: 0.68
  topical-steroid-failure: 0.12
  worse-with-cold: 0.15
  worse-with-stress: 0.3
