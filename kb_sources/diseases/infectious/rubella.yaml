# yaml-language-server: $schema=../../schema/disease.json
name: Rubella
synonyms:
  - German measles
  - three-day measles
  - rubella virus infection
mondo: MONDO:0004656
icd10cm: [B06]
expected: 0.0000005
ages: {"<15": 2, 15-44: 1.5, 45-64: 0.2, 65+: 0.05}
usual_ages: {from: 2, to: 36}
urgency: routine
course: acute
risks:
  immigrant: 6
  recent-travel: 3
  sick-contact: 4
  unvaccinated: 58
findings:
  anorexia: 0.15
  arm-rash: 0.45
  atypical-lymphocytes: 0.17
  bilateral-red-eyes: 0.35
  chills: 0.2
  cough: 0.17
  course-days: 0.56
  course-hours: 0.42
  course-weeks: 0.02
  eye-movement-pain: 0.08
  facial-rash: 0.68
  fatigue: 0.3
  fever: 0.65
  generalized-rash: 0.58
  hand-joint-pain: 0.18
  headache: 0.32
  high-transaminases: 0.12
  itchy-rash: 0.22
  joint-pain: 0.38
  joint-swelling: 0.12
  leg-rash: 0.4
  leukopenia: 0.32
  low-grade-fever: 0.55
  maculopapular-rash: 0.92
  malaise: 0.45
  myalgia: 0.17
  nasal-congestion: 0.2
  nausea: 0.08
  palatal-enanthem: 0.15
  palatal-petechiae: 0.18
  pharyngeal-erythema: 0.25
  polyarthralgia: 0.25
  postauricular-lymphadenopathy: 0.72
  posterior-cervical-lymphadenopathy: 0.55
  rash-spreading-from-face: 0.68
  rhinorrhea: 0.28
  rubella-test: 0.93
  skin-erythema: 0.28
  sore-throat: 0.3
  sweating: 0.12
  tender-lymphadenopathy: 0.45
  thrombocytopenia: 0.17
  truncal-rash: 0.72
