# yaml-language-server: $schema=../../schema/disease.json
name: Swyer syndrome
synonyms: ["46,XY complete gonadal dysgenesis", "46,XY pure gonadal dysgenesis", XY gonadal dysgenesis]
mondo: MONDO:0010765
icd10cm: [Q99.1]
expected: 0.0000004
ages: {"<15": 0.8, 15-44: 2.3, 45-64: 0.05, 65+: 0.01}
usual_ages: {from: 12, to: 34}
sexes: {male: 1, female: 30}
urgency: routine
course: chronic
causes:
  dysgerminoma: 0.15
findings:
  abdominal-mass: 0.13
  abdominal-pain: 0.17
  absent-puberty: 0.68
  absent-uterus: 0.04
  adnexal-mass: 0.27
  course-days: 0.02
  course-months: 0.93
  course-weeks: 0.05
  delayed-bone-age: 0.27
  germ-cell-histology: 0.27
  germline-variant: 0.22
  high-gonadotropins: 0.92
  high-ldh: 0.13
  infertility: 0.17
  low-amh: 0.3
  low-bone-density: 0.25
  low-estradiol: 0.78
  low-testosterone: 0.25
  primary-amenorrhea: 0.92
  small-ovaries: 0.42
  solid-ovarian-mass: 0.2
  sparse-body-hair: 0.48
  streak-gonads: 0.75
  tall-stature: 0.35
  tall-thin-habitus: 0.2
  xy-karyotype-in-female: 0.95
