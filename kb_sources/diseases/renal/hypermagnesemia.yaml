# yaml-language-server: $schema=../../schema/disease.json
name: Hypermagnesemia
synonyms: [hypermagnesaemia, magnesium toxicity, magnesium overdose]
icd10cm: [E83.41]
prior: 0.00001
ages: {"<15": 0.2, 15-44: 0.5, 45-64: 0.7, 65+: 3}
sexes: {male: 1, female: 1.5}
urgency: emergency
course: acute
risks:
  laxative-use: 20
  known-kidney-disease: 10
  on-dialysis: 10
  late-pregnancy: 4
  nursing-home: 3
findings:
  hypermagnesemia: 0.95
  high-creatinine: 0.72
  lethargy: 0.68
  hyporeflexia: 0.68
  generalized-weakness: 0.62
  course-hours: 0.58
  hypotension: 0.55
  bradycardia: 0.5
  constipation: 0.48
  nausea: 0.42
  confusion: 0.38
  course-days: 0.37
  vomiting: 0.32
  areflexia: 0.3
  ecg-av-block: 0.3
  hypotonia: 0.25
  decreased-bowel-sounds: 0.25
  ecg-long-qt: 0.25
  flushing: 0.22
  bradypnea: 0.22
  ecg-wide-qrs: 0.22
  respiratory-failure: 0.2
  hypocalcemia: 0.2
  coma: 0.17
  cardiac-arrest: 0.07
  course-weeks: 0.05
