# yaml-language-server: $schema=../../schema/disease.json
name: Hypermagnesemia
synonyms: [hypermagnesaemia, magnesium toxicity, magnesium overdose]
icd10cm: [E83.41]
expected: 0.00001
ages: {"<15": 0.2, 15-44: 0.5, 45-64: 0.7, 65+: 3}
usual_ages: {from: 28, to: 89}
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
  abdominal-distension: 0.25
  anorexia: 0.21
  areflexia: 0.3
  blurred-vision: 0.08
  bradycardia: 0.5
  bradypnea: 0.22
  cardiac-arrest: 0.07
  coma: 0.17
  confusion: 0.38
  constipation: 0.48
  course-days: 0.37
  course-hours: 0.58
  course-weeks: 0.05
  decreased-bowel-sounds: 0.25
  dizziness: 0.2
  dysarthria: 0.12
  ecg-av-block: 0.3
  ecg-junctional-rhythm: 0.14
  ecg-long-qt: 0.25
  ecg-wide-qrs: 0.22
  fecal-loading: 0.25
  flushing: 0.22
  generalized-weakness: 0.62
  high-bun: 0.62
  high-creatinine: 0.72
  hypercapnia: 0.2
  hyperkalemia: 0.2
  hypermagnesemia: 0.95
  hypocalcemia: 0.2
  hyporeflexia: 0.68
  hypotension: 0.55
  hypothermia: 0.12
  hypotonia: 0.25
  lethargy: 0.68
  muscle-weakness: 0.55
  mydriasis: 0.08
  nausea: 0.42
  oliguria: 0.2
  respiratory-failure: 0.2
  shock: 0.15
  urinary-retention: 0.08
  vomiting: 0.32
