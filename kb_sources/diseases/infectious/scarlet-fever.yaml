# yaml-language-server: $schema=../../schema/disease.json
name: Scarlet fever
synonyms:
  - scarlatina
  - streptococcal scarlet fever
  - strep throat with rash
mondo: MONDO:0005952
icd10cm: [A38]
expected: 0.00015
ages: {"<15": 7, 15-44: 0.3, 45-64: 0.04, 65+: 0.02}
usual_ages: {from: 2, to: 12}
urgency: urgent
course: acute
risks:
  daycare-contact: 3
  recent-sore-throat: 6
  sick-contact: 4
findings:
  abdominal-pain: 0.27
  acral-desquamation: 0.14
  anorexia: 0.4
  anterior-cervical-lymphadenopathy: 0.62
  arm-rash: 0.4
  central-facial-erythema: 0.18
  chills: 0.27
  coated-tongue: 0.3
  cough: 0.12
  course-days: 0.56
  course-hours: 0.42
  course-weeks: 0.02
  desquamation: 0.2
  dysphagia: 0.2
  enlarged-tonsils: 0.58
  facial-rash: 0.28
  fatigue: 0.3
  fever: 0.9
  flexural-rash: 0.42
  flushing: 0.42
  fussiness: 0.12
  generalized-rash: 0.58
  glossitis: 0.2
  groin-rash: 0.2
  group-a-streptococcus: 0.9
  halitosis: 0.1
  headache: 0.42
  high-crp: 0.68
  high-esr: 0.4
  high-fever: 0.32
  intertriginous-rash: 0.22
  itchy-rash: 0.28
  leg-rash: 0.35
  leukocytosis: 0.62
  maculopapular-rash: 0.3
  malaise: 0.48
  myalgia: 0.15
  nausea: 0.28
  neutrophilia: 0.55
  odynophagia: 0.52
  palatal-petechiae: 0.32
  papules: 0.38
  pharyngeal-erythema: 0.85
  rash: 0.95
  rash-spreading-from-trunk: 0.38
  scarlatiniform-rash: 0.92
  skin-erythema: 0.4
  sore-throat: 0.85
  streptococcal-antibodies: 0.42
  tachycardia: 0.4
  tender-lymphadenopathy: 0.48
  tonsillar-exudate: 0.48
  truncal-rash: 0.78
  vomiting: 0.3
