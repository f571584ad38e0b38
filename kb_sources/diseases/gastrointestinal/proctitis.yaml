# yaml-language-server: $schema=../../schema/disease.json
name: Proctitis
synonyms: [infectious proctitis, sexually transmitted proctitis, rectal inflammation]
mondo: MONDO:0005538
icd10cm: [K62.89]
expected: 0.00004
ages: {"<15": 0.05, 15-44: 1.8, 45-64: 0.8, 65+: 0.4}
usual_ages: {from: 19, to: 64}
sexes: {male: 3, female: 1}
urgency: urgent
course: acute
risks:
  anal-intercourse: 25
  high-risk-sex: 6
  known-hiv: 8
  sex-between-men: 15
findings:
  anal-discharge: 0.55
  anal-itching: 0.2
  anal-mass: 0.04
  change-in-bowel-habit: 0.2
  chlamydia: 0.28
  constipation: 0.22
  course-days: 0.52
  course-months: 0.08
  course-weeks: 0.4
  crampy-abdominal-pain: 0.12
  diarrhea: 0.22
  fecal-urgency: 0.42
  fever: 0.15
  genital-ulcer: 0.06
  gonococcus: 0.25
  hematochezia: 0.58
  hsv-test: 0.14
  inguinal-lymphadenopathy: 0.18
  lower-abdominal-pain: 0.15
  malaise: 0.15
  mucus-in-stool: 0.48
  painful-defecation: 0.5
  proctitis-on-endoscopy: 0.88
  rectal-pain: 0.75
  tenesmus: 0.65
  urethral-discharge: 0.06
