# yaml-language-server: $schema=../../schema/disease.json
name: Androgen insensitivity syndrome
synonyms: [complete androgen insensitivity, partial androgen insensitivity, CAIS, testicular feminization, Morris syndrome]
mondo: MONDO:0019154
icd10cm: [E34.5]
expected: 0.000002
ages: {"<15": 1, 15-44: 1.5, 45-64: 0.1, 65+: 0.03}
usual_ages: {from: 0.1, to: 27}
sexes: {male: 1, female: 10}
urgency: routine
course: chronic
risks:
  family-similar-illness: 5
findings:
  abdominal-hernia: 0.3
  abdominal-mass: 0.07
  abnormal-semen-analysis: 0.12
  absent-uterus: 0.88
  adnexal-mass: 0.12
  ambiguous-genitalia: 0.15
  amenorrhea: 0.8
  androgen-receptor-mutation: 0.88
  blind-vagina: 0.75
  course-months: 0.9
  dyspareunia: 0.12
  ectopic-testis-seen: 0.75
  germ-cell-histology: 0.05
  groin-bulge: 0.3
  gynecomastia: 0.1
  high-amh: 0.5
  high-androgens: 0.7
  high-estradiol: 0.2
  high-gonadotropins: 0.65
  hypospadias: 0.1
  incidental-presentation: 0.2
  infertility: 0.35
  low-bone-density: 0.3
  lower-abdominal-pain: 0.08
  micropenis: 0.1
  normal-puberty: 0.2
  primary-amenorrhea: 0.75
  sparse-body-hair: 0.65
  tall-stature: 0.3
  undescended-testis: 0.8
  xy-karyotype-in-female: 0.88
