# yaml-language-server: $schema=../../schema/disease.json
name: "Hand, foot and mouth disease"
synonyms: [HFMD, hand-foot-mouth disease, coxsackie exanthem, enteroviral vesicular stomatitis with exanthem]
mondo: MONDO:0005779
icd10cm: [B08.4]
prior: 0.0006
ages: {"<15": 6, 15-44: 0.15, 45-64: 0.02, 65+: 0.005}
urgency: routine
course: acute
risks:
  daycare-contact: 8
  sick-contact: 5
findings:
  rash: 0.92
  enterovirus-test: 0.88
  palm-sole-rash: 0.82
  hand-rash: 0.82
  foot-rash: 0.78
  oral-ulcers: 0.75
  fever: 0.75
  vesicular-rash: 0.72
  oral-vesicles: 0.65
  course-days: 0.63
  mouth-pain: 0.58
  anorexia: 0.52
  maculopapular-rash: 0.48
  sore-throat: 0.48
  poor-feeding: 0.48
  fussiness: 0.48
  posterior-oral-vesicles: 0.45
  papules: 0.42
  pharyngeal-erythema: 0.42
  low-grade-fever: 0.42
  buttock-leg-rash: 0.38
  malaise: 0.38
  course-hours: 0.35
  leg-rash: 0.35
  odynophagia: 0.32
  drooling: 0.32
  periorificial-rash: 0.27
  diaper-rash: 0.25
  decreased-activity: 0.25
  tachycardia: 0.25
  arm-rash: 0.25
  rhinorrhea: 0.22
  fatigue: 0.2
  painful-rash: 0.18
  cough: 0.15
  itchy-rash: 0.15
  cervical-lymphadenopathy: 0.15
  vomiting: 0.12
  diarrhea: 0.1
  dehydration: 0.1
  fewer-wet-diapers: 0.1
  skin-crusting: 0.1
  abdominal-pain: 0.08
  headache: 0.08
  course-weeks: 0.02
