# yaml-language-server: $schema=../../schema/disease.json
name: Cervical intraepithelial neoplasia
synonyms:
  - CIN
  - cervical dysplasia
  - high-grade squamous intraepithelial lesion
  - cervical carcinoma in situ
  - precancer of the cervix
  - LSIL
  - HSIL
mondo: MONDO:0022394
icd10cm: [N87, D06]
expected: 0.00015
ages: {"<15": 0.005, 15-44: 2.2, 45-64: 0.6, 65+: 0.1}
usual_ages: {from: 22, to: 54}
sex: female
urgency: routine
course: chronic
risks:
  known-hpv: 15
  high-risk-sex: 2.5
  smoking: 1.8
  known-hiv: 5
  prior-sexually-transmitted-infection: 2
  oral-contraceptive-use: 1.4
  immunosuppressant-use: 2
findings:
  abnormal-pap-smear: 0.93
  abnormal-vaginal-bleeding: 0.13
  cervical-lesion: 0.2
  chlamydia: 0.05
  course-days: 0.03
  course-months: 0.35
  course-weeks: 0.12
  dyspareunia: 0.03
  epithelial-dysplasia: 0.94
  friable-cervix: 0.07
  genital-papillomas: 0.07
  high-mitotic-activity: 0.3
  hiv-test: 0.03
  hpv-test: 0.92
  incidental-presentation: 0.85
  intermenstrual-bleeding: 0.05
  koilocytes: 0.68
  nuclear-pleomorphism: 0.35
  p16-positive: 0.68
  p40-p63-positive: 0.3
  postcoital-bleeding: 0.09
  sexually-active: 0.85
  vaginal-discharge: 0.1
  watery-vaginal-discharge: 0.02
