# yaml-language-server: $schema=../../schema/disease.json
name: Leydig cell tumor
synonyms: [testicular Leydig cell tumor, interstitial cell tumor of the testis, ovarian Leydig cell tumor, hilus cell tumor]
mondo: MONDO:0006266
icd10cm: [D40.1]
expected: 0.0000008
ages: {"<15": 0.8, 15-44: 1.2, 45-64: 1.1, 65+: 0.8}
usual_ages: {from: 5, to: 74}
sexes: {male: 2.5, female: 1}
urgency: routine
course: chronic
findings:
  acne: 0.1
  advanced-bone-age: 0.13
  bland-cytology: 0.35
  calretinin-positive: 0.62
  circumscribed-mass: 0.62
  course-days: 0.02
  course-months: 0.85
  course-weeks: 0.13
  early-puberty: 0.17
  erectile-dysfunction: 0.08
  gynecomastia: 0.2
  high-androgens: 0.48
  high-estradiol: 0.2
  hirsutism: 0.24
  hypervascular-mass: 0.38
  incidental-presentation: 0.2
  infertility: 0.13
  inhibin-positive: 0.78
  low-gonadotropins: 0.32
  low-libido: 0.1
  melanocytic-markers: 0.38
  oncocytic-cells: 0.25
  painless-mass: 0.48
  patterned-hair-loss: 0.12
  reinke-crystals: 0.42
  scrotal-swelling: 0.32
  sertoli-leydig-cells: 0.7
  solid-ovarian-mass: 0.17
  testicular-mass: 0.68
  vimentin-positive: 0.28
  virilization: 0.22
