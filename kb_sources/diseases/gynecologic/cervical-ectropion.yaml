# yaml-language-server: $schema=../../schema/disease.json
name: Cervical ectropion
synonyms: [cervical ectopy, cervical erosion]
icd10cm: [N86]
expected: 0.00002
ages: {"<15": 0.05, 15-44: 2.5, 45-64: 0.2, 65+: 0.01}
usual_ages: {from: 17, to: 42}
urgency: routine
course: chronic
sex: female
risks:
  estrogen-use: 2
  oral-contraceptive-use: 4
  pregnancy: 3
findings:
  abnormal-pap-smear: 0.05
  abnormal-vaginal-bleeding: 0.68
  anxiety: 0.08
  bland-cytology: 0.3
  bleeding-in-pregnancy: 0.08
  cervical-lesion: 0.7
  chronic-inflammatory-infiltrate: 0.15
  course-days: 0.1
  course-hours: 0.02
  course-months: 0.58
  course-weeks: 0.3
  deep-dyspareunia: 0.05
  dyspareunia: 0.12
  episodic-course: 0.25
  friable-cervix: 0.6
  incidental-presentation: 0.38
  intermenstrual-bleeding: 0.3
  painless-vaginal-bleeding: 0.3
  pelvic-pain: 0.05
  postcoital-bleeding: 0.62
  recent-intercourse: 0.25
  sexually-active: 0.8
  vaginal-discharge: 0.58
  vulvar-itching: 0.04
  watery-vaginal-discharge: 0.25
