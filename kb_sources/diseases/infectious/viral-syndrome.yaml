# yaml-language-server: $schema=../../schema/disease.json
name: Nonspecific viral syndrome
synonyms:
  - nonspecific viral illness
  - viral infection unspecified
  - acute viral syndrome
  - viral fever
  - systemic viral illness
  - viral syndrome
  - viral illness
  - viral infection
icd10cm: [B34.9]
expected: 0.006
ages: {"<15": 3.5, 15-44: 1, 45-64: 0.4, 65+: 0.3}
usual_ages: {from: 0.6, to: 64}
urgency: routine
course: acute
risks:
  daycare-contact: 3
  sick-contact: 5
findings:
  abdominal-pain: 0.14
  anorexia: 0.42
  back-pain: 0.08
  bilateral-red-eyes: 0.05
  cervical-lymphadenopathy: 0.17
  chills: 0.38
  cough: 0.45
  course-days: 0.5
  course-hours: 0.48
  course-weeks: 0.02
  decreased-activity: 0.2
  dehydration: 0.07
  diarrhea: 0.17
  dizziness: 0.12
  ear-pain: 0.06
  fatigue: 0.58
  fever: 0.8
  flu-like-illness: 0.35
  fussiness: 0.2
  generalized-weakness: 0.22
  headache: 0.46
  high-crp: 0.25
  high-fever: {rate: 0.0525, source: NHAMCS 2016-2021 without 2019, n: 689}  # written as 0.14
  high-transaminases: 0.06
  joint-pain: 0.12
  leukopenia: 0.1
  low-grade-fever: 0.4
  lymphocytosis: 0.1
  lymphopenia: 0.17
  maculopapular-rash: 0.06
  malaise: 0.6
  myalgia: 0.5
  nasal-congestion: 0.36
  nausea: 0.28
  night-sweats: 0.06
  other-respiratory-virus: 0.28
  pharyngeal-erythema: 0.28
  poor-feeding: 0.13
  rhinorrhea: 0.38
  sneezing: 0.12
  sore-throat: 0.33
  sweating: 0.14
  tachycardia: 0.35
  tachypnea: 0.08
  thrombocytopenia: 0.05
  vomiting: 0.22
