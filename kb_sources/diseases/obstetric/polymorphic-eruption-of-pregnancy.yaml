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
  multiple-pregnancy: 6
findings:
  arm-rash: 0.28
  course-days: 0.62
  course-weeks: 0.37
  excoriations: 0.25
  insomnia: 0.3
  itchy-rash: 0.95
  late-pregnancy: 0.85
  leg-rash: 0.5
  nocturnal-pruritus: 0.35
  papules: 0.78
  postpartum: 0.1
  pregnancy: 0.88
  rash-spreading-from-trunk: 0.48
  skin-plaques: 0.48
  stretch-marks: 0.72
  truncal-rash: 0.88
  urticaria: 0.52
  vesicular-rash: 0.12
