# yaml-language-server: $schema=../../schema/disease.json
name: Gynecomastia
synonyms: [gynaecomastia, male breast enlargement, pubertal gynecomastia, man boobs]
mondo: MONDO:0001571
icd10cm: [N62]
expected: 0.00005
ages: {"<15": 0.5, 15-44: 1.2, 45-64: 0.8, 65+: 1.2}
usual_ages: {from: 12, to: 76}
sex: male
urgency: routine
course: chronic
risks:
  potassium-raising-drug-use: 8
  androgen-use: 15
  antiandrogen-use: 20
  known-cirrhosis: 6
  obesity: 2
  cannabis-use: 2
  antipsychotic-use: 3
  prostate-drug-use: 2
  on-dialysis: 4
findings:
  anxiety: 0.15
  benign-breast-imaging: 0.15
  breast-lump: 0.5
  breast-pain: 0.45
  breast-swelling: 0.8
  course-days: 0.05
  course-months: 0.7
  course-weeks: 0.25
  erectile-dysfunction: 0.12
  galactorrhea: 0.02
  gradual-onset: 0.6
  gynecomastia: 0.95
  high-estradiol: 0.22
  high-gonadotropins: 0.1
  high-prolactin: 0.07
  high-transaminases: 0.08
  incidental-presentation: 0.12
  low-gonadotropins: 0.07
  low-libido: 0.12
  low-testosterone: 0.22
  mobile-breast-lump: 0.35
  overweight: 0.35
  painless-breast-lump: 0.2
  progressive-course: 0.3
  tender-breast-lump: 0.3
  testicular-atrophy: 0.08
  testicular-mass: 0.02
  tumor-hcg: 0.02
