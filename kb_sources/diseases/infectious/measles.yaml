# yaml-language-server: $schema=../../schema/disease.json
name: Measles
synonyms:
  - rubeola
  - morbilli
  - red measles
  - measles virus infection
mondo: MONDO:0004619
icd10cm: [B05]
expected: 0.000006
ages: {"<15": 5, 15-44: 1, 45-64: 0.15, 65+: 0.03}
usual_ages: {from: 0.7, to: 35}
urgency: urgent
course: acute
risks:
  daycare-contact: 2
  immigrant: 4
  recent-travel: 4
  sick-contact: 5
  unvaccinated: 58
findings:
  anorexia: 0.52
  arm-rash: 0.42
  bilateral-red-eyes: 0.75
  central-facial-erythema: 0.1
  cervical-lymphadenopathy: 0.32
  chills: 0.2
  cough: 0.88
  course-days: 0.9
  course-hours: 0.08
  course-weeks: 0.02
  dehydration: 0.2
  desquamation: 0.1
  diarrhea: 0.22
  dry-cough: 0.52
  dyspnea: 0.12
  erythematous-patches: 0.3
  eye-discharge: 0.18
  facial-rash: 0.78
  fatigue: 0.4
  fever: 0.95
  fussiness: 0.32
  generalized-rash: 0.72
  generalized-weakness: 0.18
  headache: 0.2
  high-crp: 0.5
  high-fever: 0.62
  high-ldh: 0.4
  high-transaminases: 0.3
  hypoxemia: 0.08
  ill-appearance: 0.45
  irritability: 0.35
  koplik-spots: 0.55
  lacrimation: 0.38
  leg-rash: 0.35
  leukopenia: 0.42
  lymphopenia: 0.55
  maculopapular-rash: 0.95
  malaise: 0.68
  measles-test: 0.93
  myalgia: 0.2
  nasal-congestion: 0.38
  nonitchy-rash: 0.42
  otitis-media: 0.09
  palatal-enanthem: 0.2
  periorbital-edema: 0.1
  pharyngeal-erythema: 0.42
  photophobia: 0.3
  poor-feeding: 0.2
  pulmonary-infiltrate: 0.14
  rash-spreading-from-face: 0.75
  rash: 0.95
  red-eye: 0.8
  rhinorrhea: 0.78
  skin-erythema: 0.35
  sneezing: 0.15
  sore-throat: 0.32
  sweating: 0.17
  tachycardia: 0.45
  thrombocytopenia: 0.22
  truncal-rash: 0.75
  vomiting: 0.17
