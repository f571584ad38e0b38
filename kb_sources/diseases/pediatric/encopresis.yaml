# yaml-language-server: $schema=../../schema/disease.json
name: Encopresis
synonyms: [retentive encopresis, childhood fecal soiling, functional fecal incontinence]
icd10cm: [F98.1]
expected: 0.00002
ages: {"<15": 6, 15-44: 0.05, 45-64: 0.002, 65+: 0.002}
usual_ages: {from: 4, to: 12}
sexes: {male: 3, female: 1}
urgency: routine
course: chronic
risks:
  known-adhd: 3
  known-autism: 3
  laxative-use: 4
  psychosocial-stress: 2
findings:
  abdominal-distension: 0.22
  abdominal-pain: 0.5
  anal-itching: 0.08
  anal-tear: 0.07
  anorexia: 0.22
  anxiety: 0.15
  bedwetting: 0.28
  bloating: 0.18
  constipation: 0.8
  course-days: 0.02
  course-months: 0.86
  course-weeks: 0.12
  crampy-abdominal-pain: 0.22
  defiance: 0.15
  diarrhea: 0.18
  early-satiety: 0.1
  fecal-incontinence: 0.95
  fecal-loading: 0.7
  flatulence: 0.12
  foul-smelling-stool: 0.18
  hard-stools: 0.6
  hematochezia: 0.08
  impacted-stool: 0.55
  irritability: 0.18
  llq-mass: 0.28
  lower-abdominal-pain: 0.22
  painful-defecation: 0.45
  recurrent-abdominal-pain: 0.42
  recurrent-urinary-infections: 0.07
  social-withdrawal: 0.18
  symptoms-at-home-and-school: 0.12
  symptoms-since-childhood: 0.25
  urinary-incontinence: 0.15
