# yaml-language-server: $schema=../../schema/disease.json
name: Bacterial vaginosis
synonyms:
  - BV
  - Gardnerella vaginitis
  - nonspecific vaginitis
  - vaginal bacteriosis
mondo: MONDO:0005316
icd10cm: [N76.0]
expected: 0.0022
ages: {"<15": 0.04, 15-44: 2.3, 45-64: 0.4, 65+: 0.04}
usual_ages: {from: 17, to: 49}
sex: female
broader: vaginitis
urgency: routine
course: relapsing
risks:
  african-ancestry: 2
  high-risk-sex: 3
  intrauterine-device: 1.7
  pregnancy: 1.3
  prior-sexually-transmitted-infection: 2.5
  recent-antibiotics: 1.4
  recent-intercourse: 2
  sexually-active: 1.8
  skin-irritant-exposure: 2
  smoking: 1.5
findings:
  abnormal-vaginal-bleeding: 0.05
  anaerobes: 0.7
  anxiety: 0.05
  burning-pain: 0.08
  candida: 0.08
  chlamydia: 0.07
  clue-cells: 0.9
  course-days: 0.58
  course-hours: 0.08
  course-months: 0.08
  course-weeks: 0.26
  crampy-abdominal-pain: 0.06
  dyspareunia: 0.09
  dysuria: 0.13
  episodic-course: 0.28
  fishy-vaginal-odor: 0.8
  frothy-vaginal-discharge: 0.07
  genital-itching: 0.15
  gradual-onset: 0.2
  high-vaginal-ph: 0.92
  incidental-presentation: 0.12
  intermenstrual-bleeding: 0.03
  low-back-pain: 0.04
  lower-abdominal-pain: 0.16
  pelvic-pain: 0.12
  postcoital-bleeding: 0.02
  pruritus: 0.22
  pyuria: 0.1
  recent-menses: 0.15
  skin-burning: 0.08
  suprapubic-pain: 0.06
  thin-gray-discharge: 0.75
  trichomonas: 0.06
  urinary-frequency: 0.06
  vaginal-discharge: 0.9
  vulvar-erythema: 0.07
  vulvar-itching: 0.22
  vulvar-pain: 0.2
  watery-vaginal-discharge: 0.15
