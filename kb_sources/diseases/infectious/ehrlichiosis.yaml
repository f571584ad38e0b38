# yaml-language-server: $schema=../../schema/disease.json
name: Ehrlichiosis
synonyms:
  - human monocytic ehrlichiosis
  - Ehrlichia chaffeensis infection
  - Ehrlichia infection
mondo: MONDO:0016003
icd10cm: [A77.4]
expected: 0.00001
ages: {"<15": 0.3, 15-44: 0.6, 45-64: 1.4, 65+: 1.9}
usual_ages: {from: 15, to: 80}
sexes: {male: 1.4, female: 1}
urgency: urgent
course: acute
risks:
  known-immunocompromise: 2
  outdoor-exposure: 10
  rural-residence: 3
  southeastern-us: 30
findings:
  abdominal-pain: 0.2
  anemia: 0.35
  anorexia: 0.4
  chills: 0.58
  confusion: 0.22
  cough: 0.24
  course-days: 0.8
  course-hours: 0.1
  course-months: 0.01
  course-weeks: 0.09
  csf-pleocytosis: 0.1
  diarrhea: 0.25
  dyspnea: 0.15
  ehrlichia: 0.92
  fatigue: 0.6
  fever: 0.95
  flu-like-illness: 0.25
  generalized-weakness: 0.35
  headache: 0.7
  hemophagocytosis: 0.06
  high-creatinine: 0.28
  high-crp: 0.82
  high-ferritin: 0.4
  high-fever: 0.45
  high-ldh: 0.55
  high-transaminases: 0.83
  high-triglycerides: 0.15
  hyperbilirubinemia: 0.2
  hyponatremia: 0.48
  hypotension: 0.14
  joint-pain: 0.32
  left-shift: 0.3
  lethargy: 0.15
  leukopenia: 0.65
  lymphadenopathy: 0.12
  lymphopenia: 0.62
  maculopapular-rash: 0.22
  malaise: 0.75
  morulae: 0.12
  myalgia: 0.62
  nausea: 0.5
  neck-stiffness: 0.09
  pancytopenia: 0.15
  petechiae: 0.1
  rash: 0.3
  rigors: 0.2
  splenomegaly: 0.12
  sweating: 0.17
  tachycardia: 0.45
  thrombocytopenia: 0.82
  tick-bite: 0.6
  vomiting: 0.35
