# yaml-language-server: $schema=../../schema/disease.json
name: Stress urinary incontinence
synonyms:
  - stress incontinence
  - SUI
  - urethral hypermobility
  - intrinsic sphincter deficiency
  - effort incontinence
icd10cm: [N39.3]
expected: 0.00008
ages: {"<15": 0.02, 15-44: 0.7, 45-64: 1.7, 65+: 1.5}
usual_ages: {from: 31, to: 80}
sexes: {male: 0.08, female: 1}
urgency: routine
course: chronic
broader: urinary-incontinence
risks:
  instrumental-delivery: 4
  known-copd: 1.6
  known-prostate-cancer: 3
  multiparity: 5
  postmenopausal: 2
  postpartum: 4
  prior-pelvic-surgery: 4
  smoking: 1.3
findings:
  abnormal-urodynamics: 0.48
  anxiety: 0.13
  atrophic-vaginal-mucosa: 0.28
  chronic-cough: 0.12
  constipation: 0.18
  cough: 0.15
  course-days: 0.02
  course-months: 0.89
  course-weeks: 0.09
  depressed-mood: 0.1
  dyspareunia: 0.12
  exertional-symptoms: 0.45
  fecal-incontinence: 0.07
  functional-impairment: 0.15
  gradual-onset: 0.62
  nocturia: 0.17
  obesity: 0.48
  pelvic-heaviness: 0.2
  positive-cough-stress-test: 0.78
  postvoid-dribbling: 0.1
  progressive-course: 0.35
  social-withdrawal: 0.14
  stress-incontinence: 0.95
  urge-incontinence: 0.2
  urinary-frequency: 0.25
  urinary-incontinence: 0.95
  urinary-urgency: 0.22
  vaginal-bulge: 0.22
  vaginal-dryness: 0.14
  vulvar-erythema: 0.07
  worse-late-in-day: 0.08
  worse-standing: 0.2
  worse-with-use: 0.15
