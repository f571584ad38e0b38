# yaml-language-server: $schema=../../schema/disease.json
name: OHVIRA syndrome
synonyms: [Herlyn-Werner-Wunderlich syndrome, obstructed hemivagina and ipsilateral renal anomaly, uterus didelphys with obstructed hemivagina]
mondo: MONDO:0008636
icd10cm: [Q51.28]
expected: 0.0000007
ages: {"<15": 2.5, 15-44: 1.5, 45-64: 0.01, 65+: 0.005}
usual_ages: {from: 11, to: 26}
sex: female
urgency: urgent
course: chronic
findings:
  abdominal-mass: 0.4
  absent-kidney: 0.93
  adnexal-mass: 0.25
  constipation: 0.08
  course-days: 0.1
  course-hours: 0.05
  course-months: 0.7
  course-weeks: 0.15
  cyclic-pelvic-pain: 0.7
  cystic-mass: 0.35
  duplicated-uterus: 0.93
  dysmenorrhea: 0.8
  dyspareunia: 0.05
  enlarged-uterus: 0.4
  fever: 0.12
  hematocolpos: 0.92
  intermenstrual-bleeding: 0.12
  irregular-menses: 0.12
  lower-abdominal-pain: 0.7
  lower-abdominal-tenderness: 0.35
  nausea: 0.15
  normal-puberty: 0.8
  pelvic-pain: 0.7
  progressive-dysmenorrhea: 0.55
  renal-malformation: 0.92
  urinary-retention: 0.12
  vaginal-discharge: 0.25
  vaginal-mass: 0.55
  vomiting: 0.12
