# yaml-language-server: $schema=../../schema/disease.json
name: Chlamydia infection
synonyms:
  - chlamydia
  - genital chlamydia
  - chlamydial urethritis
  - chlamydial cervicitis
  - Chlamydia trachomatis infection
mondo: MONDO:0005701
icd10cm: [A56, A74.9]
expected: 0.0006
ages: {"<15": 0.06, 15-44: 3, 45-64: 0.2, 65+: 0.02}
usual_ages: {from: 16, to: 39}
sexes: {male: 0.6, female: 1}
urgency: urgent
course: acute
causes:
  pelvic-inflammatory-disease: 0.07
  epididymitis: 0.02
risks:
  high-risk-sex: 15
  oral-contraceptive-use: 1.5
  partner-with-sti: 80
  prior-sexually-transmitted-infection: 6
  sex-between-men: 3
  sexually-active: 3
findings:
  abnormal-vaginal-bleeding: 0.22
  adnexal-tenderness: 0.06
  anal-discharge: 0.03
  cervical-motion-tenderness: 0.07
  chlamydia: 0.95
  cloudy-urine: 0.05
  course-days: 0.5
  course-hours: 0.08
  course-months: 0.1
  course-weeks: 0.32
  deep-dyspareunia: 0.08
  dyspareunia: 0.15
  dysuria: 0.45
  epididymal-swelling: 0.04
  friable-cervix: 0.25
  genital-itching: 0.16
  gonococcus: 0.08
  incidental-presentation: 0.22
  inguinal-lymphadenopathy: 0.04
  intermenstrual-bleeding: 0.14
  lower-abdominal-pain: 0.18
  lower-abdominal-tenderness: 0.08
  menorrhagia: 0.04
  pelvic-pain: 0.18
  penile-pain: 0.1
  postcoital-bleeding: 0.15
  purulent-cervical-discharge: 0.38
  purulent-urethral-discharge: 0.1
  pyuria: 0.42
  rectal-pain: 0.04
  red-eye: 0.02
  skin-burning: 0.05
  sore-throat: 0.02
  sterile-pyuria: 0.36
  suprapubic-pain: 0.07
  testicular-pain: 0.07
  urethral-discharge: 0.35
  urinary-frequency: 0.16
  urinary-urgency: 0.08
  vaginal-discharge: 0.52
  vulvar-itching: 0.07
  watery-vaginal-discharge: 0.1
