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
  psychosocial-stress: 2
findings:
  abdominal-distension: 0.22
  anorexia: 0.22
  bedwetting: 0.28
  constipation: 0.8
  course-months: 0.86
  course-weeks: 0.12
  fecal-incontinence: 0.95
  fecal-loading: 0.7
  hard-stools: 0.6
  impacted-stool: 0.55
  irritability: 0.18
  llq-mass: 0.28
  painful-defecation: 0.45
  recurrent-abdominal-pain: 0.42
  social-withdrawal: 0.18
  urinary-incontinence: 0.15
