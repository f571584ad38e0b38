# yaml-language-server: $schema=../../schema/disease.json
name: "Hand, foot and mouth disease"
synonyms: [HFMD, hand-foot-mouth disease, coxsackie exanthem, enteroviral vesicular stomatitis with exanthem]
mondo: MONDO:0005779
icd10cm: [B08.4]
expected: 0.0006
ages: {"<15": 6, 15-44: 0.15, 45-64: 0.02, 65+: 0.005}
usual_ages: {from: 0.6, to: 7}
urgency: routine
course: acute
broader: viral-exanthem
risks:
  daycare-contact: 8
  sick-contact: 5
findings:
  abdominal-pain: 0.08
  acral-desquamation: 0.05
  acral-rash: 0.8
  anorexia: 0.52
  arm-rash: 0.25
  bullae: 0.05
  buttock-leg-rash: 0.38
  cervical-lymphadenopathy: 0.15
  cough: 0.15
  course-days: 0.63
  course-hours: 0.35
  course-weeks: 0.02
  decreased-activity: 0.25
  deep-hand-vesicles: 0.35
  dehydration: 0.1
  diaper-rash: 0.25
  diarrhea: 0.1
  drooling: 0.32
  dysphagia: 0.12
  enterovirus-test: 0.88
  facial-rash: 0.25
  fatigue: 0.2
  fever: 0.75
  fewer-wet-diapers: 0.1
  foot-rash: 0.78
  fragmented-sleep: 0.14
  fussiness: 0.48
  hand-rash: 0.82
  headache: 0.08
  high-fever: {probability: 0.01, source: NHAMCS 2016-2021 without 2019, n: 62}  # written as 0.18
  itchy-rash: 0.15
  leg-rash: 0.35
  leukocytosis: 0.2
  low-grade-fever: 0.42
  maculopapular-rash: 0.48
  malaise: 0.38
  mouth-pain: 0.58
  myalgia: 0.07
  nasal-congestion: {rate: 0.164, source: NHAMCS 2016-2021 without 2019, n: 63}  # written as 0.14
  nonitchy-rash: 0.4
  odynophagia: 0.32
  oral-ulcers: 0.75
  oral-vesicles: 0.65
  painful-rash: 0.18
  palm-sole-rash: 0.82
  papules: 0.42
  periorificial-rash: 0.27
  pharyngeal-erythema: 0.42
  poor-feeding: 0.48
  posterior-oral-vesicles: 0.45
  rash: 0.92
  rhinorrhea: 0.22
  skin-crusting: 0.1
  skin-erythema: 0.14
  sore-throat: 0.48
  tachycardia: 0.25
  vesicular-rash: 0.72
  vomiting: 0.12
