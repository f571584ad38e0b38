# yaml-language-server: $schema=../../schema/disease.json
name: Cryptorchidism
synonyms:
  - undescended testicle
  - undescended testes
  - maldescended testis
  - cryptorchism
  - ectopic testis
mondo: MONDO:0009047
icd10cm: [Q53]
expected: 0.00009
ages: {"<15": 8, 15-44: 0.25, 45-64: 0.05, 65+: 0.03}
usual_ages: {from: 0, to: 9}
sex: male
urgency: routine
course: chronic
risks:
  family-similar-illness: 2
  low-birth-weight: 6
  maternal-diabetes: 2
  premature-birth: 6
findings:
  abdominal-hernia: 0.2
  abdominal-mass: 0.02
  abnormal-semen-analysis: 0.45
  ambiguous-genitalia: 0.02
  course-days: 0.02
  course-hours: 0.01
  course-months: 0.9
  course-weeks: 0.07
  ectopic-testis-seen: 0.68
  groin-bulge: 0.25
  groin-pain: 0.08
  high-gonadotropins: 0.08
  hypospadias: 0.06
  incidental-presentation: 0.62
  infertility: 0.08
  low-testosterone: 0.08
  micropenis: 0.04
  mobile-mass: 0.15
  newborn: 0.2
  onset-at-birth: 0.72
  painless-mass: 0.18
  reducible-bulge: 0.12
  scrotal-fluid: 0.06
  symptoms-since-childhood: 0.35
  testicular-atrophy: 0.38
  undescended-testis: 0.95
