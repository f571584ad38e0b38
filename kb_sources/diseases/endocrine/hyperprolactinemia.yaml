# yaml-language-server: $schema=../../schema/disease.json
name: Hyperprolactinemia
synonyms: [drug-induced hyperprolactinemia, idiopathic hyperprolactinemia, hyperprolactinaemia]
mondo: MONDO:0005804
icd10cm: [E22.1]
expected: 0.000015
ages: {"<15": 0.08, 15-44: 2, 45-64: 0.6, 65+: 0.15}
usual_ages: {from: 18, to: 55}
sexes: {male: 1, female: 5}
urgency: routine
course: chronic
risks:
  antiemetic-use: 6
  antipsychotic-use: 25
  known-hypothyroidism: 2
  known-kidney-disease: 2
  new-medication: 3
  opioid-use: 2
  ssri-use: 2
findings:
  acne: 0.06
  amenorrhea: 0.42
  breast-pain: 0.18
  breast-swelling: 0.12
  course-days: 0.02
  course-months: 0.8
  course-weeks: 0.18
  depressed-mood: 0.1
  dyspareunia: 0.1
  erectile-dysfunction: 0.35
  fatigue: 0.18
  galactorrhea: 0.58
  gradual-onset: 0.35
  gynecomastia: 0.15
  headache: 0.12
  high-prolactin: 0.95
  hirsutism: 0.06
  hot-flashes: 0.04
  incidental-presentation: 0.12
  infertility: 0.25
  irregular-menses: 0.52
  low-bone-density: 0.12
  low-estradiol: 0.32
  low-gonadotropins: 0.28
  low-libido: 0.4
  low-testosterone: 0.35
  missed-period: 0.25
  vaginal-dryness: 0.15
  very-high-prolactin: 0.05
  weight-gain: 0.22
