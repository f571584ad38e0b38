# yaml-language-server: $schema=../../schema/disease.json
name: Endometrial polyp
synonyms:
  - uterine polyp
  - polyp of the uterus
  - endometrial polyps
mondo: MONDO:0006195
icd10cm: [N84.0]
expected: 0.00004
ages: {"<15": 0.001, 15-44: 1, 45-64: 1.9, 65+: 0.8}
usual_ages: {from: 29, to: 72}
sex: female
urgency: routine
course: chronic
risks:
  estrogen-use: 2
  known-hypertension: 1.3
  obesity: 1.5
  perimenopausal: 2.5
  postmenopausal: 1.4
  tamoxifen-use: 10
findings:
  abnormal-vaginal-bleeding: 0.75
  anemia: 0.15
  bland-cytology: 0.65
  circumscribed-mass: 0.35
  course-days: 0.08
  course-hours: 0.01
  course-months: 0.68
  course-weeks: 0.23
  dysmenorrhea: 0.12
  endometrial-mass: 0.92
  enlarged-uterus: 0.08
  fatigue: 0.12
  heavy-vaginal-bleeding: 0.12
  incidental-presentation: 0.24
  infertility: 0.18
  intermenstrual-bleeding: 0.48
  irregular-menses: 0.22
  low-ferritin: 0.18
  lower-abdominal-pain: 0.1
  menorrhagia: 0.38
  painless-vaginal-bleeding: 0.4
  pelvic-pain: 0.12
  polyp-at-cervical-os: 0.12
  postcoital-bleeding: 0.14
  postmenopausal-bleeding: 0.3
  recurrent-miscarriage: 0.04
  thick-endometrium: 0.55
  uterine-cramping: 0.1
  vaginal-discharge: 0.08
  vaginal-mass: 0.03
