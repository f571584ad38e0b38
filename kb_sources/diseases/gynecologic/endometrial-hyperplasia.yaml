# yaml-language-server: $schema=../../schema/disease.json
name: Endometrial hyperplasia
synonyms:
  - atypical endometrial hyperplasia
  - endometrial intraepithelial neoplasia
  - EIN
  - complex endometrial hyperplasia
  - simple endometrial hyperplasia
icd10cm: [N85.0]
expected: 0.00003
ages: {"<15": 0.001, 15-44: 0.5, 45-64: 2.2, 65+: 1.1}
usual_ages: {from: 35, to: 72}
sex: female
urgency: routine
course: chronic
causes:
  endometrial-cancer: 0.1
  iron-deficiency-anemia: 0.15
risks:
  estrogen-use: 4
  infertility: 2
  known-diabetes: 2
  known-hypertension: 1.3
  known-polycystic-ovaries: 5
  nulliparity: 2
  obesity: 2.2
  perimenopausal: 4
  postmenopausal: 2
  severe-obesity: 4
  tamoxifen-use: 8
findings:
  abnormal-pap-smear: 0.07
  abnormal-vaginal-bleeding: 0.9
  amenorrhea: 0.1
  anemia: 0.25
  course-days: 0.1
  course-hours: 0.01
  course-months: 0.62
  course-weeks: 0.27
  crowded-endometrial-glands: 0.95
  dizziness: 0.1
  endometrial-mass: 0.14
  enlarged-uterus: 0.15
  fatigue: 0.2
  heavy-vaginal-bleeding: 0.2
  hirsutism: 0.07
  hyperglycemia: 0.18
  incidental-presentation: 0.1
  intermenstrual-bleeding: 0.38
  irregular-menses: 0.38
  low-ferritin: 0.28
  lower-abdominal-pain: 0.12
  menorrhagia: 0.45
  microcytosis: 0.18
  nuclear-pleomorphism: 0.12
  painless-vaginal-bleeding: 0.42
  pelvic-pain: 0.1
  polycystic-ovaries: 0.1
  postcoital-bleeding: 0.04
  postmenopausal-bleeding: 0.48
  thick-endometrium: 0.92
  watery-vaginal-discharge: 0.07
