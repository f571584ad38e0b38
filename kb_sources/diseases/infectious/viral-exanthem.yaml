# yaml-language-server: $schema=../../schema/disease.json
name: Viral exanthem
synonyms:
  - viral rash
  - nonspecific viral exanthem
  - viral exanthema
  - enteroviral exanthem
mondo: MONDO:0006619
icd10cm: [B09]
expected: 0.0006
ages: {"<15": 7, 15-44: 0.35, 45-64: 0.1, 65+: 0.05}
usual_ages: {from: 0.4, to: 16}
urgency: routine
course: acute
risks:
  daycare-contact: 4
  recent-respiratory-infection: 5
  recent-viral-illness: 8
  sick-contact: 4
findings:
  anorexia: 0.24
  arm-rash: 0.42
  bilateral-red-eyes: 0.07
  cervical-lymphadenopathy: 0.22
  cough: 0.33
  course-days: 0.47
  course-hours: 0.5
  course-weeks: 0.03
  decreased-activity: 0.12
  diarrhea: 0.14
  enterovirus-test: 0.25
  erythematous-patches: 0.28
  facial-rash: 0.38
  fatigue: 0.2
  fever: 0.62
  fussiness: 0.28
  generalized-rash: 0.58
  headache: 0.11
  irritability: 0.28
  itchy-rash: 0.24
  joint-pain: 0.05
  leg-rash: 0.4
  low-grade-fever: 0.42
  maculopapular-rash: 0.85
  malaise: 0.28
  myalgia: 0.1
  nasal-congestion: 0.32
  nonitchy-rash: 0.52
  other-respiratory-virus: 0.2
  palm-sole-rash: 0.05
  papules: 0.38
  petechiae: 0.04
  pharyngeal-erythema: 0.22
  poor-feeding: 0.12
  pruritus: 0.25
  rash: 0.95
  rash-after-defervescence: 0.12
  rash-spreading-from-trunk: 0.32
  rhinorrhea: 0.42
  skin-erythema: 0.26
  sore-throat: 0.17
  truncal-rash: 0.78
  urticaria: 0.06
  vomiting: 0.1
