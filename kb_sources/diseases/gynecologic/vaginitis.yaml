# yaml-language-server: $schema=../../schema/disease.json
name: Vaginitis
synonyms: [vulvovaginitis, vaginal infection, nonspecific vulvovaginitis, aerobic vaginitis]
mondo: MONDO:0002234
icd10cm: [N76.0]
expected: 0.00014
ages: {"<15": 0.11, 15-44: 3, 45-64: 0.73, 65+: 0.21}
usual_ages: {from: 16, to: 57}
urgency: routine
course: acute
sex: female
risks:
  african-ancestry: 1.4
  high-risk-sex: 2.5
  intrauterine-device: 1.3
  partner-with-sti: 1.6
  pregnancy: 1.4
  prior-sexually-transmitted-infection: 2
  recent-antibiotics: 1.9
  recent-intercourse: 1.4
  recurrent-candidiasis: 2
  sexually-active: 1.6
  sglt2-inhibitor-use: 1.6
  skin-irritant-exposure: 3
findings:
  abdominal-pain: 0.15
  abnormal-vaginal-bleeding: 0.05
  anaerobes: 0.2
  burning-pain: 0.22
  candida: 0.15
  chlamydia: 0.05
  clue-cells: 0.25
  course-days: 0.57
  course-hours: 0.11
  course-months: 0.095
  course-weeks: 0.22
  curdy-vaginal-discharge: 0.12
  dyspareunia: 0.21
  dysuria: 0.23
  episodic-course: 0.21
  excoriations: 0.061
  fishy-vaginal-odor: 0.35
  frothy-vaginal-discharge: 0.096
  fungal-hyphae: 0.1
  genital-itching: 0.48
  group-a-streptococcus: 0.04
  high-vaginal-ph: 0.62
  incidental-presentation: 0.082
  lower-abdominal-pain: 0.13
  pelvic-pain: 0.081
  positive-koh: 0.12
  pruritus: 0.5
  pyuria: 0.14
  recent-menses: 0.079
  skin-burning: 0.17
  skin-erythema: 0.076
  skin-fissures: 0.052
  thin-gray-discharge: 0.2
  trichomonas: 0.15
  urinary-frequency: 0.1
  vaginal-candidiasis: 0.12
  vaginal-discharge: 0.82
  vaginal-dryness: 0.057
  vulvar-erythema: 0.5
  vulvar-itching: 0.47
  vulvar-pain: 0.42
  watery-vaginal-discharge: 0.085
