# yaml-language-server: $schema=../../schema/disease.json
name: Chilaiditi syndrome
synonyms: [Chilaiditi's syndrome, symptomatic colonic interposition, hepatodiaphragmatic interposition syndrome]
mondo: MONDO:0043343
icd10cm: [Q43.3]
expected: 0.0000007
ages: {"<15": 0.3, 15-44: 0.4, 45-64: 1, 65+: 2.4}
usual_ages: {from: 7, to: 88}
sexes: {male: 3, female: 1}
urgency: urgent
course: relapsing
risks:
  known-bipolar-or-psychosis: 3
  known-cirrhosis: 3
  known-copd: 2
findings:
  abdominal-distension: 0.48
  abdominal-pain: 0.82
  anorexia: 0.22
  atelectasis: 0.13
  bloating: 0.22
  chest-pain: 0.13
  colon-above-liver: 0.95
  constipation: 0.48
  course-days: 0.4
  course-hours: 0.22
  course-months: 0.24
  course-weeks: 0.14
  dilated-colon: 0.35
  dyspnea: 0.27
  elevated-hemidiaphragm: 0.48
  epigastric-pain: 0.25
  fecal-loading: 0.2
  leukocytosis: 0.17
  nausea: 0.42
  obstipation: 0.13
  pneumoperitoneum: 0.17
  recurrent-abdominal-pain: 0.25
  ruq-pain: 0.45
  ruq-tenderness: 0.35
  tympanitic-abdomen: 0.2
  vomiting: 0.4
