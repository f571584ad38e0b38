# yaml-language-server: $schema=../../schema/disease.json
name: Overactive bladder
synonyms:
  - urge incontinence
  - detrusor overactivity
  - overactive bladder syndrome
  - detrusor instability
  - irritable bladder
  - urgency incontinence
  - OAB
mondo: MONDO:0006624
icd10cm: [N32.81, N39.41]
expected: 0.00007
ages: {"<15": 0.3, 15-44: 0.5, 45-64: 1.2, 65+: 2.6}
usual_ages: {from: 27, to: 86}
sexes: {male: 0.55, female: 1}
urgency: routine
course: chronic
broader: urinary-incontinence
risks:
  anticholinergic-use: 3
  caffeine-use: 2.5
  diuretic-use: 1.5
  known-diabetes: 1.5
  known-prostatic-hyperplasia: 2.5
  multiparity: 1.5
  postmenopausal: 2
  prior-stroke: 2
findings:
  abnormal-urodynamics: 0.62
  antibiotic-failure: 0.1
  anxiety: 0.2
  atrophic-vaginal-mucosa: 0.22
  bedwetting: 0.11
  bladder-trabeculation: 0.15
  constipation: 0.2
  course-days: 0.02
  course-months: 0.87
  course-weeks: 0.11
  depressed-mood: 0.13
  dysuria: 0.04
  fatigue: 0.17
  fragmented-sleep: 0.38
  functional-impairment: 0.15
  gradual-onset: 0.62
  incomplete-bladder-emptying: 0.14
  insomnia: 0.2
  nocturia: 0.75
  obesity: 0.42
  postvoid-dribbling: 0.06
  progressive-course: 0.31
  recurrent-falls: 0.06
  social-withdrawal: 0.14
  stress-incontinence: 0.18
  suprapubic-pain: 0.05
  urge-incontinence: 0.62
  urinary-frequency: 0.9
  urinary-incontinence: 0.66
  urinary-urgency: 0.95
  vaginal-dryness: 0.12
  worse-with-cold: 0.17
  worse-with-stress: 0.17
