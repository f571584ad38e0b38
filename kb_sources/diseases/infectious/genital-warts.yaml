# yaml-language-server: $schema=../../schema/disease.json
name: Genital warts
synonyms:
  - condyloma acuminatum
  - condylomata acuminata
  - anogenital warts
  - venereal warts
  - anal warts
  - anogenital HPV infection
mondo: MONDO:0005647
icd10cm: [A63.0]
expected: 0.00008
ages: {"<15": 0.05, 15-44: 2.3, 45-64: 0.6, 65+: 0.15}
usual_ages: {from: 18, to: 53}
urgency: routine
course: chronic
risks:
  anal-intercourse: 5
  high-risk-sex: 8
  known-hiv: 6
  known-hpv: 25
  known-immunocompromise: 2
  prior-sexually-transmitted-infection: 4
  sex-between-men: 5
  sexually-active: 2.6
  smoking: 1.5
findings:
  abnormal-pap-smear: 0.18
  anal-itching: 0.14
  anal-mass: 0.2
  bleeding-skin-lesion: 0.14
  cervical-lesion: 0.06
  course-days: 0.08
  course-hours: 0.01
  course-months: 0.51
  course-weeks: 0.4
  dyspareunia: 0.08
  enlarging-skin-lesion: 0.35
  epithelial-dysplasia: 0.1
  flesh-colored-papules: 0.58
  genital-itching: 0.28
  genital-papillomas: 0.93
  hematochezia: 0.04
  hpv-test: 0.82
  hyperkeratosis-histology: 0.58
  koilocytes: 0.8
  painless-mass: 0.35
  papules: 0.5
  penile-mass: 0.22
  postcoital-bleeding: 0.03
  rectal-pain: 0.04
  skin-burning: 0.08
  skin-growth: 0.55
  slow-growing-mass: 0.2
  vaginal-discharge: 0.1
  verrucous-lesion: 0.72
  vulvar-itching: 0.18
  vulvar-mass: 0.25
