# yaml-language-server: $schema=../../schema/disease.json
name: Osteopenia
synonyms: [low bone mass, low bone mineral density, osteopaenia]
icd10cm: [M85.8]
expected: 0.00006
ages: {"<15": 0.03, 15-44: 0.2, 45-64: 1.3, 65+: 2}
usual_ages: {from: 42, to: 85}
sexes: {male: 1, female: 4}
urgency: routine
course: chronic
risks:
  early-menopause: 3
  known-celiac-disease: 3
  low-sun-exposure: 2
  postmenopausal: 4
  smoking: 1.5
findings:
  back-pain: 0.12
  corticosteroid-use: 0.1
  course-months: 0.5
  course-weeks: 0.03
  family-osteoporosis: 0.15
  fragility-fracture: 0.05
  height-loss: 0.08
  high-pth: 0.08
  hypercalciuria: 0.06
  incidental-presentation: 0.75
  kyphosis: 0.03
  low-bone-density: 0.95
  low-estradiol: 0.06
  low-vitamin-d: 0.35
  mildly-low-t-score: 0.9
  sedentary: 0.2
  thin-habitus: 0.2
  underweight: 0.08
