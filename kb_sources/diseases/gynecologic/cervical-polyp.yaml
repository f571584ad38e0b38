# yaml-language-server: $schema=../../schema/disease.json
name: Cervical polyp
synonyms: [endocervical polyp, polyp of the cervix, ectocervical polyp]
mondo: MONDO:0000751
icd10cm: [N84.1]
expected: 0.00003
ages: {"<15": 0.005, 15-44: 0.9, 45-64: 2.2, 65+: 0.5}
usual_ages: {from: 28, to: 64}
sex: female
urgency: routine
course: chronic
risks:
  multiparity: 2
findings:
  abnormal-pap-smear: 0.05
  abnormal-vaginal-bleeding: 0.5
  anemia: 0.04
  bland-cytology: 0.25
  cervical-lesion: 0.5
  chronic-inflammatory-infiltrate: 0.25
  course-days: 0.1
  course-hours: 0.03
  course-months: 0.6
  course-weeks: 0.27
  dyspareunia: 0.06
  episodic-course: 0.2
  friable-cervix: 0.15
  incidental-presentation: 0.55
  infertility: 0.06
  intermenstrual-bleeding: 0.4
  menorrhagia: 0.15
  painless-mass: 0.12
  painless-vaginal-bleeding: 0.35
  polyp-at-cervical-os: 0.95
  postcoital-bleeding: 0.35
  postmenopausal-bleeding: 0.15
  vaginal-discharge: 0.25
  vaginal-mass: 0.06
  watery-vaginal-discharge: 0.08
