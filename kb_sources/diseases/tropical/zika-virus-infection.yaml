# yaml-language-server: $schema=../../schema/disease.json
name: Zika virus infection
synonyms:
  - Zika
  - Zika fever
  - Zika virus disease
  - ZIKV infection
mondo: MONDO:0018661
icd10cm: [A92.5]
expected: 0.0000005
ages: {"<15": 0.5, 15-44: 1.6, 45-64: 1, 65+: 0.4}
usual_ages: {from: 12, to: 64}
sexes: {male: 0.7, female: 1}
urgency: routine
course: acute
risks:
  latin-america-stay: 70
  mosquito-bites: 55
  recent-travel: 14
  southeast-asia-stay: 10
  tropical-travel: 80
findings:
  abdominal-pain: 0.08
  anorexia: 0.2
  arm-rash: 0.55
  back-pain: 0.17
  bilateral-red-eyes: 0.58
  chills: 0.2
  course-days: 0.73
  course-hours: 0.25
  course-weeks: 0.02
  diarrhea: 0.12
  edema: 0.2
  facial-rash: 0.42
  fatigue: 0.55
  fever: 0.62
  generalized-rash: 0.55
  generalized-weakness: 0.25
  hand-joint-pain: 0.35
  hand-swelling: 0.14
  headache: 0.55
  itchy-rash: 0.68
  joint-pain: 0.65
  joint-swelling: 0.2
  leg-rash: 0.45
  leukopenia: 0.14
  low-grade-fever: 0.55
  lymphadenopathy: 0.24
  maculopapular-rash: 0.9
  malaise: 0.4
  myalgia: 0.52
  nausea: 0.18
  oral-ulcers: 0.06
  palm-sole-rash: 0.2
  paresthesia: 0.06
  photophobia: 0.1
  rash-spreading-from-face: 0.35
  retro-orbital-pain: 0.38
  skin-erythema: 0.27
  sore-throat: 0.18
  sweating: 0.11
  thrombocytopenia: 0.08
  truncal-rash: 0.65
  vomiting: 0.08
  zika-test: 0.93
