# yaml-language-server: $schema=../../schema/disease.json
name: Skin abrasion
synonyms: [graze, road rash, scraped skin]
icd10cm: [S80.21, S50.31, S60.51, S00.81, S80.81, S50.81]
expected: 0.0006
ages: {"<15": 1.7, 15-44: 1.1, 45-64: 0.6, 65+: 0.8}
usual_ages: {from: 2, to: 76}
urgency: routine
course: acute
findings:
  abrasions: 0.95
  bruising: 0.18
  burning-pain: 0.3
  contaminated-wound: 0.3
  course-days: 0.11
  course-hours: 0.88
  course-weeks: 0.01
  elbow-pain: 0.12
  embedded-foreign-body: 0.1
  facial-trauma: 0.12
  fall: 0.6
  hand-injury: 0.25
  knee-pain: 0.2
  limb-swelling: 0.2
  local-bruising: 0.3
  local-tenderness: 0.6
  open-wound: 0.3
  recent-trauma: 0.8
  road-accident: 0.2
  skin-burning: 0.3
  skin-crusting: 0.2
  skin-erosions: 0.25
  skin-erythema: 0.45
  skin-tenderness: 0.4
  sports-injury: 0.1
  sudden-onset: 0.3
  weeping-rash: 0.1
  wound-bleeding: 0.45
  wound-pus: 0.04
  arm-swelling: {rate: 0.0685, source: NHAMCS 2016-2021 without 2019, n: 129}  # added by counting
