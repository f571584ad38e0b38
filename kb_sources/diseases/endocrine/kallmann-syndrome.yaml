# yaml-language-server: $schema=../../schema/disease.json
name: Kallmann syndrome
synonyms: [hypogonadotropic hypogonadism with anosmia, olfactogenital dysplasia, congenital hypogonadotropic hypogonadism]
mondo: MONDO:0018800
icd10cm: []
prior: 0.000002
ages: {"<15": 0.7, 15-44: 2, 45-64: 0.1, 65+: 0.02}
sexes: {male: 4, female: 1}
urgency: routine
course: chronic
risks:
  family-similar-illness: 6
  consanguinity: 3
findings:
  course-months: 0.95
  low-gonadotropins: 0.93
  absent-puberty: 0.88
  anosmia: 0.85
  low-testosterone: 0.76
  absent-olfactory-bulbs: 0.75
  testicular-atrophy: 0.7
  sparse-body-hair: 0.65
  delayed-bone-age: 0.55
  abnormal-semen-analysis: 0.55
  symptoms-since-childhood: 0.5
  low-bone-density: 0.45
  micropenis: 0.4
  kallmann-mutation: 0.38
  infertility: 0.35
  low-libido: 0.35
  undescended-testis: 0.3
  erectile-dysfunction: 0.25
  tall-stature: 0.25
  low-estradiol: 0.22
  primary-amenorrhea: 0.19
  gynecomastia: 0.18
  renal-malformation: 0.12
  hearing-loss: 0.08
  cleft-palate: 0.07
