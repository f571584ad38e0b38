# yaml-language-server: $schema=../../schema/disease.json
name: Erythema infectiosum
synonyms: [fifth disease, slapped cheek syndrome, parvovirus B19 infection, slapped cheek disease]
mondo: MONDO:0006544
icd10cm: [B08.3]
prior: 0.00008
ages: {"<15": 5, 15-44: 0.4, 45-64: 0.06, 65+: 0.01}
urgency: routine
course: acute
risks:
  sick-contact: 4
  daycare-contact: 4
findings:
  rash: 0.93
  parvovirus-test: 0.92
  facial-rash: 0.78
  slapped-cheek-rash: 0.75
  course-days: 0.68
  livedo-reticularis: 0.65
  arm-rash: 0.58
  maculopapular-rash: 0.55
  leg-rash: 0.48
  truncal-rash: 0.48
  rash-spreading-from-face: 0.42
  fever: 0.38
  low-grade-fever: 0.32
  malaise: 0.32
  rhinorrhea: 0.32
  reticulocytopenia: 0.3
  itchy-rash: 0.27
  rash-after-defervescence: 0.25
  headache: 0.25
  fatigue: 0.25
  course-hours: 0.22
  joint-pain: 0.22
  sore-throat: 0.2
  evanescent-rash: 0.18
  myalgia: 0.17
  cough: 0.14
  hand-joint-pain: 0.12
  cervical-lymphadenopathy: 0.12
  anemia: 0.12
  leukopenia: 0.12
  course-weeks: 0.1
  symmetric-polyarthritis: 0.1
  nausea: 0.09
