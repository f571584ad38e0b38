# yaml-language-server: $schema=../../schema/disease.json
name: Erythema toxicum neonatorum
synonyms: [erythema toxicum, toxic erythema of the newborn]
icd10cm: [P83.1]
expected: 0.00002
ages: {"<15": 6, 15-44: 0.001, 45-64: 0.001, 65+: 0.001}
usual_ages: {from: 0.002, to: 0.025}
urgency: routine
course: acute
findings:
  arm-rash: 0.32
  buttock-leg-rash: 0.18
  course-days: 0.38
  course-hours: 0.62
  eosinophilia: 0.14
  erythematous-patches: 0.8
  evanescent-rash: 0.42
  facial-rash: 0.52
  generalized-rash: 0.3
  incidental-presentation: 0.3
  leg-rash: 0.35
  maculopapular-rash: 0.48
  newborn: 0.95
  nonitchy-rash: 0.35
  onset-at-birth: 0.08
  papules: 0.75
  pustular-rash: 0.55
  rash: 0.95
  rash-spreading-from-face: 0.15
  skin-erythema: 0.4
  sudden-onset: 0.2
  tissue-eosinophilia: 0.55
  truncal-rash: 0.85
  urticaria: 0.08
  vesicular-rash: 0.12
