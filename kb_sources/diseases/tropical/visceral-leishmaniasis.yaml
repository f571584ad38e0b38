# yaml-language-server: $schema=../../schema/disease.json
name: Visceral leishmaniasis
synonyms:
  - kala-azar
  - black fever
  - Leishmania donovani infection
  - Leishmania infantum infection
  - dumdum fever
mondo: MONDO:0005445
icd10cm: [B55.0]
expected: 0.0000008
ages: {"<15": 2, 15-44: 1.1, 45-64: 0.8, 65+: 0.6}
usual_ages: {from: 1.5, to: 62}
sexes: {male: 1.7, female: 1}
urgency: urgent
course: chronic
causes:
  hemophagocytic-lymphohistiocytosis: 0.1
risks:
  africa-travel: 20
  known-hiv: 20
  known-immunocompromise: 4
  latin-america-stay: 12
  mediterranean-ancestry: 4
  middle-east-stay: 20
  rural-residence: 4
  sandfly-exposure: 400
  south-asia-stay: 35
  tropical-travel: 25
findings:
  abdominal-distension: 0.42
  abdominal-pain: 0.3
  ana-positive: 0.15
  anemia: 0.92
  anorexia: 0.58
  antibiotic-failure: 0.35
  bloating: 0.25
  cachexia: 0.28
  chills: 0.38
  cough: 0.22
  course-days: 0.07
  course-months: 0.45
  course-weeks: 0.48
  diarrhea: 0.14
  dizziness: 0.18
  early-satiety: 0.17
  edema: 0.14
  epistaxis: 0.14
  exertional-dyspnea: 0.23
  fatigue: 0.72
  fever: 0.93
  generalized-weakness: 0.48
  headache: 0.19
  hemophagocytosis: 0.14
  hepatomegaly: 0.68
  high-creatinine: 0.14
  high-crp: 0.8
  high-esr: 0.85
  high-ferritin: 0.58
  high-igg: 0.62
  high-ldh: 0.5
  high-transaminases: 0.42
  high-triglycerides: 0.25
  hiv-test: 0.12
  hypercellular-marrow: 0.3
  hyperpigmentation: 0.14
  hypoalbuminemia: 0.65
  jaundice: 0.08
  leishmania: 0.95
  leukopenia: 0.8
  luq-pain: 0.25
  lymphadenopathy: 0.22
  malaise: 0.5
  marrow-plasmacytosis: 0.2
  massive-splenomegaly: 0.52
  myalgia: 0.15
  neutropenia: 0.55
  night-sweats: 0.32
  pallor: 0.68
  pancytopenia: 0.68
  periodic-fever: 0.3
  petechiae: 0.08
  polyclonal-gammopathy: 0.72
  prolonged-fever: 0.82
  splenomegaly: 0.93
  tachycardia: 0.4
  thrombocytopenia: 0.78
  vomiting: 0.12
  weight-loss: 0.72
