# yaml-language-server: $schema=../../schema/disease.json
name: Gonorrhea
synonyms:
  - gonococcal urethritis
  - gonococcal cervicitis
  - the clap
  - Neisseria gonorrhoeae infection
  - gonococcal proctitis
mondo: MONDO:0004277
icd10cm: [A54.0, A54.1, A54.5, A54.6, A54.9]
expected: 0.0004
ages: {"<15": 0.04, 15-44: 3, 45-64: 0.35, 65+: 0.03}
usual_ages: {from: 17, to: 49}
sexes: {male: 1.5, female: 1}
urgency: urgent
course: acute
causes:
  pelvic-inflammatory-disease: 0.05
  epididymitis: 0.02
  disseminated-gonococcal-infection: 0.01
risks:
  anal-intercourse: 4
  high-risk-sex: 20
  known-hiv: 4
  partner-with-sti: 70
  prior-sexually-transmitted-infection: 6
  sex-between-men: 10
  sexually-active: 3
findings:
  abnormal-vaginal-bleeding: 0.16
  adnexal-tenderness: 0.07
  anal-discharge: 0.06
  anal-itching: 0.04
  cervical-motion-tenderness: 0.09
  chlamydia: 0.22
  cloudy-urine: 0.08
  course-days: 0.65
  course-hours: 0.22
  course-months: 0.02
  course-weeks: 0.11
  dyspareunia: 0.14
  dysuria: 0.65
  epididymal-swelling: 0.05
  fever: 0.05
  friable-cervix: 0.25
  genital-itching: 0.16
  gonococcus: 0.95
  gram-negative-diplococci: 0.72
  incidental-presentation: 0.1
  inguinal-lymphadenopathy: 0.1
  intermenstrual-bleeding: 0.12
  lower-abdominal-pain: 0.15
  pelvic-pain: 0.18
  penile-pain: 0.25
  penile-swelling: 0.04
  pharyngeal-erythema: 0.05
  postcoital-bleeding: 0.08
  purulent-cervical-discharge: 0.45
  purulent-eye-discharge: 0.02
  purulent-urethral-discharge: 0.7
  pyuria: 0.58
  rectal-pain: 0.07
  balanitis: 0.14
  sore-throat: 0.08
  sterile-pyuria: 0.42
  sudden-onset: 0.2
  tenesmus: 0.03
  testicular-pain: 0.08
  urethral-discharge: 0.8
  urinary-frequency: 0.18
  urinary-urgency: 0.08
  vaginal-discharge: 0.58
  vulvar-pain: 0.07
