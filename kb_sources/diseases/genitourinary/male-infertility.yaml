# yaml-language-server: $schema=../../schema/disease.json
name: Male infertility
synonyms: [male factor infertility, oligospermia, azoospermia]
mondo: MONDO:0005372
icd10cm: [N46]
expected: 0.000008
ages: {"<15": 0.001, 15-44: 2.4, 45-64: 0.3, 65+: 0.01}
usual_ages: {from: 25, to: 48}
urgency: routine
course: chronic
sex: male
risks:
  androgen-use: 8
  chemotherapy: 4
  obesity: 1.4
  prior-sexually-transmitted-infection: 1.6
  smoking: 1.4
findings:
  abnormal-semen-analysis: 0.92
  anxiety: 0.18
  cftr-mutation: 0.03
  course-months: 0.95
  course-weeks: 0.02
  depressed-mood: 0.1
  dilated-pampiniform-veins: 0.25
  erectile-dysfunction: 0.14
  fatigue: 0.08
  gynecomastia: 0.05
  hematospermia: 0.02
  high-gonadotropins: 0.3
  high-prolactin: 0.04
  incidental-presentation: 0.15
  infertility: 0.95
  low-gonadotropins: 0.04
  low-libido: 0.12
  low-testosterone: 0.2
  overweight: 0.5
  scrotal-heaviness: 0.08
  scrotal-swelling: 0.06
  sparse-body-hair: 0.06
  testicular-atrophy: 0.28
  testicular-pain: 0.07
  undescended-testis: 0.07
  varicocele: 0.25
  xxy-karyotype: 0.04
