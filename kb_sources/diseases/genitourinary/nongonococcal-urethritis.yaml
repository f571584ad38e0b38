# yaml-language-server: $schema=../../schema/disease.json
name: Nongonococcal urethritis
synonyms: [nonspecific urethritis, NGU, Mycoplasma genitalium urethritis, Mycoplasma genitalium infection]
icd10cm: [N34.1]
expected: 0.00015
ages: {"<15": 0.03, 15-44: 2.3, 45-64: 0.4, 65+: 0.08}
usual_ages: {from: 18, to: 50}
sexes: {male: 8, female: 1}
urgency: urgent
course: acute
broader: urethritis
risks:
  high-risk-sex: 6
  partner-with-sti: 12
findings:
  balanitis: 0.1
  burning-pain: 0.3
  chlamydia: 0.2
  cloudy-urine: 0.06
  course-days: 0.6
  course-hours: 0.15
  course-months: 0.04
  course-weeks: 0.21
  dyspareunia: 0.06
  dysuria: 0.8
  genital-itching: 0.35
  gradual-onset: 0.3
  hematuria: 0.05
  incidental-presentation: 0.08
  inguinal-lymphadenopathy: 0.04
  mycoplasma-test: 0.12
  penile-pain: 0.35
  perineal-pain: 0.04
  postvoid-dribbling: 0.05
  purulent-urethral-discharge: 0.12
  pyuria: 0.7
  scrotal-swelling: 0.02
  sexually-active: 0.8
  skin-burning: 0.1
  sterile-pyuria: 0.6
  suprapubic-pain: 0.04
  testicular-pain: 0.05
  trichomonas: 0.05
  urethral-discharge: 0.6
  urinary-frequency: 0.2
  urinary-urgency: 0.1
  worse-in-morning: 0.15
