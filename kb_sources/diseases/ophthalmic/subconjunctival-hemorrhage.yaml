# yaml-language-server: $schema=../../schema/disease.json
name: Subconjunctival hemorrhage
synonyms:
  - subconjunctival bleed
  - hyposphagma
  - broken blood vessel in the eye
  - conjunctival hemorrhage
icd10cm: [H11.3]
expected: 0.0003
ages: {"<15": 0.5, 15-44: 0.9, 45-64: 1.2, 65+: 1.6}
usual_ages: {from: 14, to: 83}
urgency: routine
course: acute
risks:
  anticoagulant-use: 3.5
  antiplatelet-use: 2
  aspirin-use: 1.7
  contact-lens-use: 1.8
  eye-trauma: 25
  facial-trauma: 6
  known-diabetes: 1.2
  known-hypertension: 1.5
  lifting-injury: 3
findings:
  anxiety: 0.1
  black-eye: 0.05
  bruising: 0.06
  chemosis: 0.07
  cough: 0.14
  course-days: 0.27
  course-hours: 0.72
  course-weeks: 0.01
  elevated-blood-pressure: {rate: 0.367, source: NHAMCS 2016-2021 without 2019, n: 31}  # written as 0.35
  eye-foreign-body-sensation: 0.16
  eye-irritation: 0.22
  eye-pain: {rate: 0.185, source: NHAMCS 2016-2021 without 2019, n: 38}  # written as 0.06
  incidental-presentation: 0.2
  lacrimation: 0.05
  local-bruising: 0.08
  paroxysmal-cough: 0.04
  prolonged-pt: 0.07
  red-eye: 0.88
  retching: 0.04
  sectoral-eye-redness: 0.4
  severe-hypertension: {probability: 0.01, source: NHAMCS 2016-2021 without 2019, n: 31}  # written as 0.04
  sneezing: 0.08
  subconjunctival-blood: 0.95
  sudden-onset: 0.72
  unilateral-red-eye: 0.82
  vomiting: 0.07
