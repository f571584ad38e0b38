# yaml-language-server: $schema=../../schema/disease.json
name: Foreign body ingestion
synonyms:
  - swallowed foreign body
  - esophageal foreign body
  - button battery ingestion
  - coin ingestion
  - fish bone ingestion
icd10cm: [T18.1, T18.2, T18.3, T18.9]
expected: 0.001
ages: {"<15": 3.5, 15-44: 0.5, 45-64: 0.6, 65+: 0.7}
usual_ages: {from: 0.8, to: 60}
sexes: {male: 1.3, female: 1}
urgency: urgent
course: acute
causes:
  intestinal-perforation: 0.02
risks:
  denture-use: 4
  homeless-or-prison: 2
  known-autism: 4
  known-bipolar-or-psychosis: 2.5
findings:
  abdominal-pain: 0.2
  abdominal-tenderness: 0.1
  anxiety: 0.1
  bowel-perforation-seen: 0.05
  bowel-wall-thickening: 0.06
  chest-pain: 0.16
  choking-episode: 0.22
  cough: 0.12
  course-days: 0.13
  course-hours: 0.82
  course-months: 0.02
  course-weeks: 0.03
  drooling: 0.28
  dysphagia: 0.42
  dyspnea: 0.05
  epigastric-pain: 0.12
  esophageal-ulcer: 0.1
  fever: 0.05
  food-impaction: 0.1
  fussiness: 0.08
  globus: 0.32
  hematemesis: 0.03
  high-crp: 0.1
  incidental-presentation: 0.06
  ingested-object: 0.75
  leukocytosis: 0.09
  melena: 0.03
  nausea: 0.17
  neck-pain: 0.1
  odynophagia: 0.32
  pneumoperitoneum: 0.03
  poor-feeding: 0.14
  regurgitation: 0.1
  retching: 0.16
  sore-throat: 0.22
  stridor: 0.04
  sudden-onset: 0.42
  swallowed-object: 0.8
  throat-tightness: 0.1
  vomiting: 0.26
