# yaml-language-server: $schema=../../schema/disease.json
name: Cervicitis
synonyms: [mucopurulent cervicitis, acute cervicitis, endocervicitis]
mondo: MONDO:0002345
icd10cm: [N72]
expected: 0.00008
ages: {"<15": 0.03, 15-44: 2.3, 45-64: 0.4, 65+: 0.05}
usual_ages: {from: 17, to: 45}
sex: female
urgency: urgent
course: acute
risks:
  high-risk-sex: 5
  partner-with-sti: 10
findings:
  abnormal-pap-smear: 0.12
  abnormal-vaginal-bleeding: 0.45
  cervical-motion-tenderness: 0.12
  chlamydia: 0.25
  clue-cells: 0.15
  course-days: 0.45
  course-hours: 0.08
  course-months: 0.15
  course-weeks: 0.32
  deep-dyspareunia: 0.15
  dyspareunia: 0.35
  dysuria: 0.25
  fishy-vaginal-odor: 0.15
  friable-cervix: 0.65
  gonococcus: 0.12
  hsv-test: 0.05
  incidental-presentation: 0.25
  intermenstrual-bleeding: 0.25
  low-back-pain: 0.08
  lower-abdominal-pain: 0.15
  mycoplasma-test: 0.08
  painless-vaginal-bleeding: 0.15
  pelvic-pain: 0.25
  postcoital-bleeding: 0.35
  purulent-cervical-discharge: 0.65
  sexually-active: 0.85
  sterile-pyuria: 0.15
  strawberry-cervix: 0.03
  trichomonas: 0.12
  urinary-frequency: 0.1
  vaginal-discharge: 0.75
  vulvar-itching: 0.12
  vulvar-pain: 0.15
