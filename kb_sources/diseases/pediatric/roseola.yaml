# yaml-language-server: $schema=../../schema/disease.json
name: Roseola
synonyms: [roseola infantum, exanthem subitum, sixth disease, three-day fever]
mondo: MONDO:0000337
icd10cm: [B08.2]
expected: 0.0001
ages: {"<15": 1, 15-44: 0.002, 45-64: 0.001, 65+: 0.001}
usual_ages: {from: 0.45, to: 2.5}
urgency: routine
course: acute
broader: viral-exanthem
causes:
  febrile-seizure: 0.1
risks:
  daycare-contact: 3
findings:
  anorexia: 0.38
  arm-rash: 0.22
  bulging-fontanelle: 0.08
  cervical-lymphadenopathy: 0.3
  cough: 0.25
  course-days: 0.87
  course-hours: 0.12
  course-weeks: 0.01
  decreased-activity: 0.3
  diarrhea: 0.27
  erythematous-patches: 0.28
  facial-rash: 0.3
  fatigue: 0.15
  fever: 0.94
  fussiness: 0.65
  generalized-rash: 0.28
  hhv-6: 0.88
  high-fever: 0.78
  leg-rash: 0.15
  leukopenia: 0.35
  lymphocytosis: 0.3
  maculopapular-rash: 0.82
  malaise: 0.25
  nasal-congestion: 0.25
  neutropenia: 0.27
  nonitchy-rash: 0.68
  otitis-media: 0.17
  palatal-enanthem: 0.3
  papules: 0.35
  periorbital-edema: 0.2
  pharyngeal-erythema: 0.3
  poor-feeding: 0.38
  postauricular-lymphadenopathy: 0.35
  rash: 0.9
  rash-after-defervescence: 0.85
  rash-spreading-from-trunk: 0.58
  red-eye: 0.08
  rhinorrhea: 0.38
  seizure: 0.1
  skin-erythema: 0.25
  sudden-onset: 0.35
  symptoms-resolved: 0.2
  tachycardia: 0.35
  thrombocytopenia: 0.08
  truncal-rash: 0.8
  vomiting: 0.12
