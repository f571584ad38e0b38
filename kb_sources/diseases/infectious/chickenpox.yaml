# yaml-language-server: $schema=../../schema/disease.json
name: Chickenpox
synonyms:
  - varicella
  - primary varicella infection
  - chicken pox
  - varicella pneumonia
mondo: MONDO:0005700
icd10cm: [B01]
expected: 0.0002
ages: {"<15": 6, 15-44: 0.7, 45-64: 0.1, 65+: 0.04}
usual_ages: {from: 1, to: 30}
urgency: urgent
course: acute
risks:
  daycare-contact: 4
  known-immunocompromise: 2
  sick-contact: 6
  unvaccinated: 15
findings:
  abdominal-pain: 0.08
  anorexia: 0.42
  arm-rash: 0.4
  ataxia: 0.01
  bilateral-infiltrates: 0.04
  chills: 0.18
  cough: 0.17
  course-days: 0.63
  course-hours: 0.35
  course-weeks: 0.02
  decreased-activity: 0.18
  dyspnea: 0.04
  erythematous-patches: 0.25
  excoriations: 0.22
  facial-rash: 0.6
  fatigue: 0.5
  fever: 0.75
  fragmented-sleep: 0.15
  fussiness: 0.25
  generalized-rash: 0.7
  generalized-weakness: 0.23
  headache: 0.3
  high-crp: 0.25
  high-fever: 0.15
  high-transaminases: 0.2
  irritability: 0.3
  itchy-rash: 0.85
  leg-rash: 0.32
  lesions-in-different-stages: 0.72
  low-grade-fever: 0.4
  lymphadenopathy: 0.15
  maculopapular-rash: 0.35
  malaise: 0.58
  mouth-pain: 0.1
  myalgia: 0.2
  nausea: 0.1
  oral-ulcers: 0.2
  oral-vesicles: 0.25
  papules: 0.62
  pruritus: 0.86
  pustular-rash: 0.25
  rash: 0.95
  rash-spreading-from-face: 0.18
  rash-spreading-from-trunk: 0.45
  rhinorrhea: 0.14
  scalp-rash: 0.42
  skin-crusting: 0.55
  skin-erosions: 0.12
  sore-throat: 0.22
  sweating: 0.14
  tachycardia: 0.2
  thrombocytopenia: 0.12
  truncal-rash: 0.8
  tzanck-cells: 0.6
  umbilicated-lesions: 0.1
  varicella-test: 0.88
  vesicular-rash: 0.92
  vomiting: 0.08
