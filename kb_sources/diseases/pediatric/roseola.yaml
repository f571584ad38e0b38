# yaml-language-server: $schema=../../schema/disease.json
name: Roseola
synonyms: [roseola infantum, exanthem subitum, sixth disease, three-day fever]
mondo: MONDO:0000337
icd10cm: [B08.2]
prior: 0.0001
ages: {"<15": 1, 15-44: 0.002, 45-64: 0.001, 65+: 0.001}
urgency: routine
course: acute
causes:
  febrile-seizure: 0.1
risks:
  daycare-contact: 3
findings:
  fever: 0.94
  rash: 0.9
  hhv-6: 0.88
  course-days: 0.87
  rash-after-defervescence: 0.85
  maculopapular-rash: 0.82
  truncal-rash: 0.8
  high-fever: 0.78
  nonitchy-rash: 0.68
  fussiness: 0.65
  rash-spreading-from-trunk: 0.58
  poor-feeding: 0.38
  anorexia: 0.38
  rhinorrhea: 0.38
  postauricular-lymphadenopathy: 0.35
  leukopenia: 0.35
  facial-rash: 0.3
  cervical-lymphadenopathy: 0.3
  palatal-enanthem: 0.3
  pharyngeal-erythema: 0.3
  lymphocytosis: 0.3
  diarrhea: 0.27
  neutropenia: 0.27
  cough: 0.25
  periorbital-edema: 0.2
  otitis-media: 0.17
  course-hours: 0.12
  vomiting: 0.12
  seizure: 0.1
  bulging-fontanelle: 0.08
  course-weeks: 0.01
