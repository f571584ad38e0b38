# yaml-language-server: $schema=../../schema/disease.json
name: Acute HIV infection
synonyms:
  - acute retroviral syndrome
  - primary HIV infection
  - HIV seroconversion illness
  - acute HIV
icd10cm: [B20]
expected: 0.00005
ages: {"<15": 0.03, 15-44: 2, 45-64: 0.6, 65+: 0.1}
usual_ages: {from: 18, to: 54}
sexes: {male: 4, female: 1}
urgency: urgent
course: acute
broader: hiv-infection
risks:
  anal-intercourse: 12
  high-risk-sex: 20
  injection-drug-use: 8
  prior-sexually-transmitted-infection: 5
  sex-between-men: 30
  sexually-active: 2
findings:
  abdominal-pain: 0.12
  anorexia: 0.35
  atypical-lymphocytes: 0.2
  axillary-lymphadenopathy: 0.2
  cervical-lymphadenopathy: 0.4
  chills: 0.35
  cough: 0.15
  course-days: 0.65
  course-hours: 0.05
  course-months: 0.02
  course-weeks: 0.28
  csf-pleocytosis: 0.08
  diarrhea: 0.3
  facial-rash: 0.15
  fatigue: 0.7
  fever: 0.85
  flu-like-illness: 0.45
  generalized-lymphadenopathy: 0.28
  generalized-rash: 0.25
  generalized-weakness: 0.32
  genital-ulcer: 0.08
  headache: 0.48
  high-crp: 0.35
  high-fever: 0.25
  high-ldh: 0.3
  high-transaminases: 0.35
  hiv-rna: 0.95
  hiv-test: 0.85
  inguinal-lymphadenopathy: 0.18
  joint-pain: 0.28
  leukopenia: 0.4
  low-cd4-count: 0.25
  lymphopenia: 0.4
  maculopapular-rash: 0.45
  malaise: 0.6
  mouth-pain: 0.15
  myalgia: 0.52
  nausea: 0.3
  neck-stiffness: 0.08
  neutropenia: 0.15
  night-sweats: 0.38
  nonitchy-rash: 0.25
  odynophagia: 0.2
  oral-thrush: 0.07
  oral-ulcers: 0.2
  palm-sole-rash: 0.07
  pharyngeal-erythema: 0.4
  photophobia: 0.08
  rash: 0.5
  skin-erythema: 0.14
  sore-throat: 0.5
  splenomegaly: 0.1
  sweating: 0.4
  tachycardia: 0.3
  thrombocytopenia: 0.42
  tonsillar-exudate: 0.1
  truncal-rash: 0.35
  vomiting: 0.18
  weight-loss: 0.28
