# yaml-language-server: $schema=../../schema/disease.json
name: Acquired perforating dermatosis
synonyms: [reactive perforating collagenosis, Kyrle disease, perforating folliculitis]
icd10cm: [L87.0, L87.1]
expected: 0.000001
ages: {"<15": 0.05, 15-44: 0.5, 45-64: 1.6, 65+: 1.7}
usual_ages: {from: 29, to: 82}
urgency: routine
course: chronic
risks:
  known-diabetes: 6
  known-kidney-disease: 6
  on-dialysis: 20
findings:
  arm-rash: 0.52
  chronic-inflammatory-infiltrate: 0.42
  course-days: 0.02
  course-months: 0.73
  course-weeks: 0.25
  dry-skin: 0.22
  excoriations: 0.42
  extensor-rash: 0.42
  high-creatinine: 0.42
  high-hba1c: 0.42
  hyperglycemia: 0.35
  hyperkeratosis-histology: 0.45
  hyperpigmented-patches: 0.35
  insomnia: 0.12
  itchy-rash: 0.8
  keratotic-nodule: 0.62
  koebner-phenomenon: 0.38
  leg-rash: 0.78
  papules: 0.88
  pruritus: 0.92
  skin-crusting: 0.52
  skin-nodule: 0.52
  skin-ulcer: 0.22
  topical-steroid-failure: 0.25
  transepidermal-elimination: 0.92
  truncal-rash: 0.55
  umbilicated-lesions: 0.72
