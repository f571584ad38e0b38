# yaml-language-server: $schema=../../schema/disease.json
name: Gynecomastia
synonyms: [gynaecomastia, male breast enlargement, pubertal gynecomastia, man boobs]
mondo: MONDO:0001571
icd10cm: [N62]
prior: 0.00005
ages: {"<15": 0.5, 15-44: 1.2, 45-64: 0.8, 65+: 1.2}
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
  gynecomastia: 0.95
  breast-swelling: 0.8
  course-months: 0.7
  gradual-onset: 0.6
  breast-lump: 0.5
  breast-pain: 0.45
  mobile-breast-lump: 0.35
  overweight: 0.35
  tender-breast-lump: 0.3
  course-weeks: 0.25
  high-estradiol: 0.22
  low-testosterone: 0.22
  benign-breast-imaging: 0.15
  anxiety: 0.15
  low-libido: 0.12
  erectile-dysfunction: 0.12
  high-gonadotropins: 0.1
  testicular-atrophy: 0.08
  high-prolactin: 0.07
  course-days: 0.05
  galactorrhea: 0.02
