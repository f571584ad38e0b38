# yaml-language-server: $schema=../../schema/disease.json
# Its numbers are a weighted mean of its subtypes', adjusted for patients who are of none of them.
name: Urethritis
synonyms: [urethral infection, inflammation of the urethra]
mondo: MONDO:0005297
icd10cm: [N34.2]
prior: 0.00005  # its code mostly counts patients of other entries
ages: {"<15": 0.043, 15-44: 3.3, 45-64: 0.57, 65+: 0.11}
usual_ages: {from: 18, to: 50}
sexes: {male: 1.8, female: 0.22}
urgency: routine
course: acute
risks:
  high-risk-sex: 6
  partner-with-sti: 12
  recent-intercourse: 3
  skin-irritant-exposure: 3
  urinary-catheter: 3
findings:
  balanitis: 0.1
  burning-pain: 0.3
  chlamydia: 0.15
  cloudy-urine: 0.06
  course-days: 0.6
  course-hours: 0.15
  course-months: 0.04
  course-weeks: 0.21
  dyspareunia: 0.06
  dysuria: 0.8
  genital-itching: 0.35
  gonococcus: 0.15
  gram-negative-diplococci: 0.12
  hematuria: 0.05
  inguinal-lymphadenopathy: 0.04
  mycoplasma-test: 0.12
  pelvic-pain: 0.06
  penile-pain: 0.35
  perineal-pain: 0.04
  postvoid-dribbling: 0.05
  purulent-urethral-discharge: 0.25
  pyuria: 0.7
  sexually-active: 0.8
  skin-burning: 0.1
  sterile-pyuria: 0.6
  suprapubic-pain: 0.06
  testicular-pain: {rate: 0.0919, source: NHAMCS 2016-2021 without 2019, n: 38}  # written as 0.05
  trichomonas: 0.05
  urethral-discharge: 0.6
  urinary-frequency: 0.22
  urinary-urgency: 0.1
