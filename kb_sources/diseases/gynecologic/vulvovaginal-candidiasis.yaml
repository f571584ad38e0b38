# yaml-language-server: $schema=../../schema/disease.json
name: Vulvovaginal candidiasis
synonyms:
  - vaginal yeast infection
  - vaginal thrush
  - candidal vaginitis
  - yeast vaginitis
  - candida vulvovaginitis
  - monilial vaginitis
  - vaginal candidiasis
  - yeast infection
mondo: MONDO:0006014
icd10cm: [B37.3]
expected: 0.001
ages: {"<15": 0.2, 15-44: 2.1, 45-64: 0.6, 65+: 0.2}
usual_ages: {from: 16, to: 57}
sex: female
broader: vaginitis
urgency: routine
course: acute
risks:
  corticosteroid-use: 1.8
  known-diabetes: 2.3
  known-immunocompromise: 2
  oral-contraceptive-use: 1.5
  pregnancy: 3
  recent-antibiotics: 5
  recurrent-candidiasis: 10
  sglt2-inhibitor-use: 5
findings:
  anal-itching: 0.08
  burning-pain: 0.35
  candida: 0.9
  course-days: 0.67
  course-hours: 0.2
  course-months: 0.03
  course-weeks: 0.1
  curdy-vaginal-discharge: 0.65
  dyspareunia: 0.35
  dysuria: 0.35
  episodic-course: 0.2
  excoriations: 0.2
  fishy-vaginal-odor: 0.05
  fungal-hyphae: 0.62
  genital-itching: 0.88
  glycosuria: 0.07
  gradual-onset: 0.2
  groin-rash: 0.12
  high-hba1c: 0.1
  hyperglycemia: 0.1
  local-tenderness: 0.12
  lower-abdominal-pain: 0.07
  painful-vaginal-penetration: 0.1
  pelvic-pain: 0.04
  positive-koh: 0.7
  premenstrual-symptoms: 0.12
  pruritus: 0.85
  pyuria: 0.12
  satellite-lesions: 0.14
  skin-burning: 0.35
  skin-erythema: 0.25
  skin-fissures: 0.16
  skin-maceration: 0.06
  symptoms-worse-at-night: 0.12
  urinary-frequency: {rate: 0.131, source: NHAMCS 2016-2021 without 2019, n: 44}  # written as 0.07
  vaginal-candidiasis: 0.8
  vaginal-discharge: 0.78
  vaginal-dryness: 0.08
  vulvar-erythema: 0.72
  vulvar-itching: 0.88
  vulvar-pain: 0.62
  watery-vaginal-discharge: 0.06
