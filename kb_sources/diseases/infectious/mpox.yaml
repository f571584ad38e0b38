# yaml-language-server: $schema=../../schema/disease.json
name: Mpox
synonyms:
  - monkeypox
  - monkeypox virus infection
  - MPXV infection
mondo: MONDO:0002594
icd10cm: [B04]
expected: 0.000006
ages: {"<15": 0.1, 15-44: 2.3, 45-64: 0.8, 65+: 0.05}
usual_ages: {from: 20, to: 52}
sexes: {male: 12, female: 1}
urgency: urgent
course: acute
risks:
  africa-travel: 8
  anal-intercourse: 20
  high-risk-sex: 20
  known-hiv: 35
  prior-sexually-transmitted-infection: 5
  sex-between-men: 50
  sick-contact: 2.5
findings:
  anal-discharge: 0.07
  anorexia: 0.23
  arm-rash: 0.42
  back-pain: 0.1
  cervical-lymphadenopathy: 0.25
  chills: 0.38
  cough: 0.07
  course-days: 0.8
  course-hours: 0.06
  course-weeks: 0.14
  dysuria: 0.05
  facial-rash: 0.35
  fatigue: 0.48
  fever: 0.65
  generalized-weakness: 0.22
  genital-vesicles: 0.42
  groin-rash: 0.35
  headache: 0.33
  hematochezia: 0.08
  high-crp: 0.48
  inguinal-lymphadenopathy: 0.45
  itchy-rash: 0.3
  leg-rash: 0.3
  lesions-in-different-stages: 0.25
  leukocytosis: 0.2
  lymphadenopathy: 0.62
  malaise: 0.45
  mpox-test: 0.95
  myalgia: 0.38
  night-sweats: 0.15
  odynophagia: 0.14
  oral-ulcers: 0.17
  painful-defecation: 0.14
  painful-genital-ulcer: 0.35
  painful-rash: 0.48
  palm-sole-rash: 0.2
  papules: 0.55
  penile-swelling: 0.1
  proctitis-on-endoscopy: 0.14
  pustular-rash: 0.7
  rash: 0.93
  rectal-pain: 0.25
  red-eye: 0.04
  skin-crusting: 0.4
  skin-necrosis: 0.1
  skin-ulcer: 0.25
  sore-throat: 0.24
  tender-lymphadenopathy: 0.4
  tonsillar-exudate: 0.06
  truncal-rash: 0.42
  umbilicated-lesions: 0.62
  vesicular-rash: 0.58
