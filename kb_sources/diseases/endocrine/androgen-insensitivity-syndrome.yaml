# yaml-language-server: $schema=../../schema/disease.json
name: Androgen insensitivity syndrome
synonyms: [complete androgen insensitivity, partial androgen insensitivity, CAIS, testicular feminization, Morris syndrome]
mondo: MONDO:0019154
icd10cm: [E34.5]
prior: 0.000002
ages: {"<15": 1, 15-44: 1.5, 45-64: 0.1, 65+: 0.03}
sexes: {male: 1, female: 10}
urgency: routine
course: chronic
risks:
  family-similar-illness: 5
findings:
  course-months: 0.9
  xy-karyotype-in-female: 0.88
  absent-uterus: 0.88
  androgen-receptor-mutation: 0.88
  undescended-testis: 0.8
  primary-amenorrhea: 0.75
  blind-vagina: 0.75
  high-androgens: 0.7
  sparse-body-hair: 0.65
  high-gonadotropins: 0.65
  high-amh: 0.5
  infertility: 0.35
  groin-bulge: 0.3
  tall-stature: 0.3
  low-bone-density: 0.3
  normal-puberty: 0.2
  ambiguous-genitalia: 0.15
  dyspareunia: 0.12
  adnexal-mass: 0.12
  hypospadias: 0.1
  micropenis: 0.1
  gynecomastia: 0.1
  germ-cell-histology: 0.05
