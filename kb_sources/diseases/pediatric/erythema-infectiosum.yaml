# yaml-language-server: $schema=../../schema/disease.json
name: Erythema infectiosum
synonyms: [fifth disease, slapped cheek syndrome, parvovirus B19 infection, slapped cheek disease, parvovirus infection]
mondo: MONDO:0006544
icd10cm: [B08.3]
expected: 0.00008
ages: {"<15": 5, 15-44: 0.4, 45-64: 0.06, 65+: 0.01}
usual_ages: {from: 2.5, to: 14}
urgency: routine
course: acute
broader: viral-exanthem
risks:
  sick-contact: 4
  daycare-contact: 4
findings:
  anemia: 0.12
  anorexia: 0.14
  arm-rash: 0.58
  central-facial-erythema: 0.3
  cervical-lymphadenopathy: 0.12
  cough: 0.14
  course-days: 0.68
  course-hours: 0.22
  course-weeks: 0.1
  diarrhea: 0.07
  erythematous-patches: 0.25
  evanescent-rash: 0.18
  facial-rash: 0.78
  fatigue: 0.25
  fever: 0.38
  flu-like-illness: 0.2
  flushing: 0.35
  hand-joint-pain: 0.12
  headache: 0.25
  itchy-rash: 0.27
  joint-pain: 0.22
  lacy-rash: 0.65
  leg-rash: 0.48
  leukopenia: 0.12
  low-grade-fever: 0.32
  maculopapular-rash: 0.55
  malaise: 0.32
  malar-rash: 0.25
  morning-stiffness: 0.07
  myalgia: 0.17
  nasal-congestion: 0.2
  nausea: 0.09
  nonitchy-rash: 0.45
  parvovirus-test: 0.92
  petechiae: 0.04
  pharyngeal-erythema: 0.17
  rash: 0.93
  rash-after-defervescence: 0.25
  rash-spreading-from-face: 0.42
  recurrent-rash: 0.2
  reticulocytopenia: 0.3
  rhinorrhea: 0.32
  skin-erythema: 0.17
  slapped-cheek-rash: 0.75
  sore-throat: 0.2
  symmetric-polyarthritis: 0.1
  thrombocytopenia: 0.07
  truncal-rash: 0.48
