# yaml-language-server: $schema=../../schema/disease.json
name: Constitutional delay of growth and puberty
synonyms: [delayed puberty, constitutional growth delay, late bloomer]
mondo: MONDO:0700207
icd10cm: [E30.0]
expected: 0.000006
ages: {"<15": 4, 15-44: 1, 45-64: 0.001, 65+: 0.001}
usual_ages: {from: 12.5, to: 17}
sexes: {male: 3, female: 1}
urgency: routine
course: chronic
risks:
  family-similar-illness: 10
findings:
  absent-puberty: 0.88
  amenorrhea: 0.55
  anxiety: 0.18
  course-months: 0.95
  course-weeks: 0.01
  delayed-bone-age: 0.9
  depressed-mood: 0.1
  gradual-onset: 0.25
  growth-delay: 0.55
  incidental-presentation: 0.15
  low-bone-density: 0.15
  low-estradiol: 0.6
  low-gonadotropins: 0.62
  low-igf-1: 0.18
  low-testosterone: 0.7
  primary-amenorrhea: 0.55
  pubertal-lh-response: 0.4
  short-stature: 0.8
  social-withdrawal: 0.14
  sparse-body-hair: 0.58
  symptoms-since-childhood: 0.4
  testicular-atrophy: 0.4
  thin-habitus: 0.4
  underweight: 0.2
  unerupted-tooth: 0.08
