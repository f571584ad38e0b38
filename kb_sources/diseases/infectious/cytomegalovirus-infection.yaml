# yaml-language-server: $schema=../../schema/disease.json
name: Cytomegalovirus infection
synonyms:
  - CMV infection
  - CMV disease
  - CMV mononucleosis
  - CMV colitis
  - cytomegalovirus pneumonitis
mondo: MONDO:0005132
icd10cm: [B25, B27.1]
expected: 0.00006
ages: {"<15": 0.5, 15-44: 1.2, 45-64: 1.2, 65+: 0.9}
usual_ages: {from: 16, to: 72}
urgency: urgent
course: acute
risks:
  corticosteroid-use: 4
  daycare-contact: 2
  immunosuppressant-use: 10
  known-hiv: 15
  known-immunocompromise: 10
  known-inflammatory-bowel-disease: 4
  prior-kidney-transplant: 40
  prior-stem-cell-transplant: 40
  prior-transplant: 50
findings:
  abdominal-pain: 0.3
  anemia: 0.38
  anorexia: 0.35
  antibiotic-failure: 0.25
  atypical-lymphocytes: 0.38
  bilateral-infiltrates: 0.1
  bloody-diarrhea: 0.1
  cervical-lymphadenopathy: 0.17
  chills: 0.25
  cmv-test: 0.95
  colonic-ulcers: 0.22
  colonic-wall-thickening: 0.15
  cough: 0.2
  course-days: 0.4
  course-hours: 0.03
  course-months: 0.1
  course-weeks: 0.47
  diarrhea: 0.33
  dyspnea: 0.15
  esophageal-ulcer: 0.07
  fatigue: 0.68
  fever: 0.75
  generalized-weakness: 0.31
  ground-glass-opacities: 0.13
  headache: 0.28
  hematochezia: 0.17
  hepatomegaly: 0.14
  high-alkaline-phosphatase: 0.25
  high-crp: 0.6
  high-ferritin: 0.25
  high-ldh: 0.5
  high-transaminases: 0.62
  hypoalbuminemia: 0.3
  hypoxemia: 0.1
  jaundice: 0.05
  joint-pain: 0.12
  leukopenia: 0.32
  low-cd4-count: 0.17
  lymphocytosis: 0.3
  lymphopenia: 0.25
  malaise: 0.62
  myalgia: 0.35
  nausea: 0.25
  necrotizing-retinitis: 0.04
  neutropenia: 0.15
  night-sweats: 0.25
  odynophagia: 0.08
  owl-eye-inclusions: 0.35
  prolonged-fever: 0.42
  rash: 0.1
  sore-throat: 0.17
  splenomegaly: 0.25
  tachycardia: 0.3
  thrombocytopenia: 0.3
  vomiting: 0.15
  weight-loss: 0.22
