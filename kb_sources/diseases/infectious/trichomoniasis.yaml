# yaml-language-server: $schema=../../schema/disease.json
name: Trichomoniasis
synonyms:
  - Trichomonas vaginitis
  - trich
  - Trichomonas vaginalis infection
  - trichomonal urethritis
mondo: MONDO:0002154
icd10cm: [A59]
expected: 0.0003
ages: {"<15": 0.03, 15-44: 2.3, 45-64: 0.8, 65+: 0.06}
usual_ages: {from: 18, to: 54}
sexes: {male: 0.12, female: 1}
urgency: routine
course: acute
broader: vaginitis
risks:
  antifungal-use: 2
  high-risk-sex: 12
  known-hiv: 3
  partner-with-sti: 30
  prior-sexually-transmitted-infection: 5
  sexually-active: 2.8
findings:
  abnormal-vaginal-bleeding: 0.13
  balanitis: 0.05
  chlamydia: 0.1
  cloudy-urine: 0.05
  clue-cells: 0.2
  course-days: 0.48
  course-hours: 0.06
  course-months: 0.12
  course-weeks: 0.34
  deep-dyspareunia: 0.06
  dyspareunia: 0.27
  dysuria: 0.35
  fishy-vaginal-odor: 0.5
  friable-cervix: 0.18
  frothy-vaginal-discharge: 0.45
  genital-itching: 0.52
  gonococcus: 0.05
  groin-rash: 0.05
  high-vaginal-ph: 0.78
  incidental-presentation: 0.14
  intermenstrual-bleeding: 0.06
  itchy-rash: 0.08
  lower-abdominal-pain: 0.15
  pelvic-pain: 0.11
  postcoital-bleeding: 0.1
  purulent-cervical-discharge: 0.17
  pyuria: 0.35
  skin-burning: 0.15
  sterile-pyuria: 0.25
  strawberry-cervix: 0.17
  suprapubic-pain: 0.06
  thin-gray-discharge: 0.2
  trichomonas: 0.93
  urethral-discharge: 0.1
  urinary-frequency: 0.16
  urinary-urgency: 0.07
  vaginal-discharge: 0.78
  vulvar-erythema: 0.35
  vulvar-itching: 0.5
  vulvar-pain: 0.32
  watery-vaginal-discharge: 0.18
