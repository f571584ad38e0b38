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
  ssri-use: 2
findings:
  amenorrhea: 0.42
  breast-pain: 0.18
  course-months: 0.8
  course-weeks: 0.18
  erectile-dysfunction: 0.35
  galactorrhea: 0.58
  gynecomastia: 0.15
  headache: 0.12
  high-prolactin: 0.95
  infertility: 0.25
  irregular-menses: 0.52
  low-bone-density: 0.12
  low-estradiol: 0.32
  low-gonadotropins: 0.28
  low-libido: 0.4
  low-testosterone: 0.35
  vaginal-dryness: 0.15
  weight-gain: 0.22
