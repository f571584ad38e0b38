# yaml-language-server: $schema=../../schema/disease.json
# Its numbers are a weighted mean of its subtypes', adjusted for patients who are of none of them.
name: Urinary incontinence
synonyms: [mixed urinary incontinence, mixed incontinence, overflow incontinence, bladder incontinence, functional incontinence]
icd10cm: [N39.46, N39.49]
expected: 0.000011
ages: {"<15": 0.14, 15-44: 0.58, 45-64: 1.4, 65+: 1.9}
usual_ages: {from: 27, to: 86}
sexes: {male: 0.42, female: 1.6}
urgency: routine
course: chronic
risks:
  anticholinergic-use: 1.7
  caffeine-use: 1.5
  diuretic-use: 1.5
  frailty: 2
  immobility: 2
  instrumental-delivery: 2.1
  known-dementia: 3
  known-prostate-cancer: 1.8
  known-prostatic-hyperplasia: 1.5
  multiparity: 2.8
  postmenopausal: 2
  postpartum: 2.1
  prior-pelvic-surgery: 2.1
  prior-stroke: 1.4
findings:
  abnormal-urodynamics: 0.55
  antibiotic-failure: 0.048
  anxiety: 0.16
  atrophic-vaginal-mucosa: 0.25
  bedwetting: 0.052
  bladder-trabeculation: 0.071
  chronic-cough: 0.063
  constipation: 0.19
  course-months: 0.88
  course-weeks: 0.1
  depressed-mood: 0.11
  dyspareunia: 0.063
  exertional-symptoms: 0.24
  fatigue: 0.081
  fragmented-sleep: 0.18
  functional-impairment: 0.15
  gradual-onset: 0.62
  incomplete-bladder-emptying: 0.15
  nocturia: 0.45
  obesity: 0.45
  overflow-incontinence: 0.15
  pelvic-heaviness: 0.1
  positive-cough-stress-test: 0.41
  postvoid-dribbling: 0.052
  progressive-course: 0.33
  skin-maceration: 0.06
  social-withdrawal: 0.14
  stress-incontinence: 0.58
  urge-incontinence: 0.4
  urinary-frequency: 0.56
  urinary-incontinence: 0.81
  urinary-urgency: 0.57
  vaginal-bulge: 0.12
  vaginal-dryness: 0.13
  worse-standing: 0.1
  worse-with-cold: 0.081
  worse-with-stress: 0.081
