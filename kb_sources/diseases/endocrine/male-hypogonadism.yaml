# yaml-language-server: $schema=../../schema/disease.json
name: Male hypogonadism
synonyms: [testosterone deficiency, low T, androgen deficiency, testicular hypofunction, late-onset hypogonadism, hypogonadism]
mondo: MONDO:0009421
icd10cm: [E29.1]
expected: 0.00005
ages: {"<15": 0.05, 15-44: 0.6, 45-64: 1.5, 65+: 1.5}
usual_ages: {from: 19, to: 76}
sex: male
urgency: routine
course: chronic
risks:
  obesity: 2
  known-type-2-diabetes: 2
  opioid-use: 4
  androgen-use: 12
  chemotherapy: 3
  known-pituitary-disease: 15
  known-hemochromatosis: 8
  known-sleep-apnea: 2
  known-hiv: 3
findings:
  abnormal-semen-analysis: 0.35
  absent-puberty: 0.06
  anemia: 0.15
  anhedonia: 0.17
  central-obesity: 0.42
  course-months: 0.93
  course-weeks: 0.07
  daytime-sleepiness: 0.2
  depressed-mood: 0.32
  erectile-dysfunction: 0.65
  exercise-intolerance: 0.2
  fatigue: 0.65
  generalized-weakness: 0.28
  gradual-onset: 0.7
  gynecomastia: 0.22
  high-gonadotropins: 0.32
  high-prolactin: 0.07
  high-triglycerides: 0.3
  hot-flashes: 0.1
  hyperglycemia: 0.25
  infertility: 0.2
  insomnia: 0.2
  irritability: 0.2
  low-bone-density: 0.3
  low-gonadotropins: 0.42
  low-libido: 0.72
  low-testosterone: 0.95
  malaise: 0.23
  memory-loss: 0.14
  muscle-atrophy: 0.2
  poor-concentration: 0.25
  progressive-course: 0.35
  sparse-body-hair: 0.25
  sweating: 0.12
  testicular-atrophy: 0.35
  weight-gain: 0.28
