# yaml-language-server: $schema=../../schema/disease.json
name: Polymorphic eruption of pregnancy
synonyms: [PUPPP, pruritic urticarial papules and plaques of pregnancy, PUPPP rash]
mondo: MONDO:0008353
icd10cm: [O26.86]
expected: 0.000015
ages: {"<15": 0.005, 15-44: 2.6, 45-64: 0.02, 65+: 0.001}
usual_ages: {from: 19, to: 40}
urgency: routine
course: acute
sex: female
risks:
  first-pregnancy: 3
  large-fetus: 2
  multiple-pregnancy: 6
findings:
  arm-rash: 0.28
  buttock-leg-rash: 0.35
  course-days: 0.62
  course-hours: 0.01
  course-weeks: 0.37
  eczematous-rash: 0.15
  excoriations: 0.25
  fatigue: 0.15
  generalized-rash: 0.12
  insomnia: 0.3
  itchy-rash: 0.95
  late-pregnancy: 0.85
  leg-rash: 0.5
  maculopapular-rash: 0.35
  nocturnal-pruritus: 0.35
  papules: 0.78
  postpartum: 0.1
  pregnancy: 0.88
  progressive-course: 0.3
  pruritus: 0.95
  rash-spreading-from-trunk: 0.48
  skin-erythema: 0.55
  skin-plaques: 0.48
  spongiosis: 0.35
  stretch-marks: 0.72
  target-lesions: 0.05
  term-pregnancy: 0.4
  tissue-eosinophilia: 0.35
  truncal-rash: 0.88
  urticaria: 0.52
  vesicular-rash: 0.12
  foot-pruritus: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
