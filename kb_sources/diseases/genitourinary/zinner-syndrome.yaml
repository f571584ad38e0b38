# yaml-language-server: $schema=../../schema/disease.json
name: Zinner syndrome
synonyms: [Zinner's syndrome, seminal vesicle cyst with ipsilateral renal agenesis, Zinner triad]
mondo: MONDO:0100109
icd10cm: [Q55.4]
expected: 0.0000004
ages: {"<15": 0.4, 15-44: 2.2, 45-64: 0.45, 65+: 0.12}
usual_ages: {from: 12, to: 58}
urgency: routine
course: chronic
sex: male
findings:
  abnormal-semen-analysis: 0.32
  absent-kidney: 0.95
  circumscribed-mass: 0.25
  constipation: 0.08
  course-days: 0.1
  course-hours: 0.03
  course-months: 0.62
  course-weeks: 0.15
  cystic-mass: 0.75
  dysuria: 0.35
  enlarged-kidneys: 0.22
  epididymal-swelling: 0.12
  hematospermia: 0.13
  hematuria: 0.1
  incidental-presentation: 0.3
  incomplete-bladder-emptying: 0.12
  infertility: 0.22
  lower-abdominal-pain: 0.28
  pelvic-pain: 0.22
  perineal-pain: 0.35
  rectal-mass: 0.17
  recurrent-urinary-infections: 0.12
  seminal-vesicle-cyst: 0.95
  testicular-pain: 0.2
  urinary-frequency: 0.32
  urinary-urgency: 0.15
  voiding-difficulty: 0.22
