# yaml-language-server: $schema=../../schema/disease.json
name: Gianotti-Crosti syndrome
synonyms: [papular acrodermatitis of childhood, infantile papular acrodermatitis]
icd10cm: [L44.4]
expected: 0.000005
ages: {"<15": 6, 15-44: 0.03, 45-64: 0.005, 65+: 0.002}
usual_ages: {from: 0.7, to: 7}
urgency: routine
course: acute
broader: viral-exanthem
risks:
  known-eczema: 2
  recent-vaccination: 4
  recent-viral-illness: 5
findings:
  acral-rash: 0.62
  arm-rash: 0.85
  buttock-leg-rash: 0.65
  cough: 0.15
  course-days: 0.42
  course-months: 0.03
  course-weeks: 0.56
  diarrhea: 0.12
  ebv-serology: 0.28
  extensor-rash: 0.72
  facial-rash: 0.68
  flesh-colored-papules: 0.48
  foot-rash: 0.2
  hand-rash: 0.25
  hepatomegaly: 0.05
  high-transaminases: 0.08
  itchy-rash: 0.42
  koebner-phenomenon: 0.08
  leg-rash: 0.88
  low-grade-fever: 0.25
  lymphadenopathy: 0.3
  lymphocytosis: 0.2
  maculopapular-rash: 0.35
  malaise: 0.18
  nonitchy-rash: 0.4
  papules: 0.95
  recent-respiratory-infection: 0.42
  rhinorrhea: 0.22
  skin-erythema: 0.25
  skin-plaques: 0.12
  sore-throat: 0.1
  sudden-onset: 0.35
  topical-steroid-failure: 0.15
  truncal-rash: 0.12
  vesicular-rash: 0.12
