# yaml-language-server: $schema=../../schema/disease.json
name: Anaplasmosis
synonyms:
  - human granulocytic anaplasmosis
  - human granulocytic ehrlichiosis
  - Anaplasma phagocytophilum infection
mondo: MONDO:0005118
icd10cm: [A79.82]
expected: 0.00002
ages: {"<15": 0.15, 15-44: 0.5, 45-64: 1.4, 65+: 2.2}
usual_ages: {from: 24, to: 82}
sexes: {male: 1.4, female: 1}
urgency: urgent
course: acute
risks:
  lyme-endemic-area: 25
  outdoor-exposure: 10
  rural-residence: 3
findings:
  abdominal-pain: 0.12
  anaplasma: 0.92
  anemia: 0.25
  anorexia: 0.4
  chills: 0.65
  confusion: 0.15
  cough: 0.2
  course-days: 0.78
  course-hours: 0.12
  course-months: 0.01
  course-weeks: 0.09
  diarrhea: 0.15
  dizziness: 0.12
  dyspnea: 0.12
  fatigue: 0.7
  fever: 0.93
  flu-like-illness: 0.3
  generalized-weakness: 0.4
  headache: 0.68
  high-ck: 0.15
  high-creatinine: 0.22
  high-crp: 0.88
  high-ferritin: 0.35
  high-fever: 0.4
  high-ldh: 0.5
  high-transaminases: 0.72
  hyponatremia: 0.35
  hypotension: 0.1
  joint-pain: 0.35
  left-shift: 0.3
  leukopenia: 0.58
  lymphopenia: 0.6
  malaise: 0.8
  morulae: 0.4
  myalgia: 0.68
  nausea: 0.35
  neutropenia: 0.25
  night-sweats: 0.15
  pancytopenia: 0.1
  rash: 0.06
  rigors: 0.3
  splenomegaly: 0.07
  sweating: 0.3
  tachycardia: 0.4
  thrombocytopenia: 0.78
  tick-bite: 0.5
  vomiting: 0.2
