# yaml-language-server: $schema=../../schema/disease.json
name: Adenovirus infection
synonyms: [adenoviral infection, pharyngoconjunctival fever, adenoviral pharyngitis]
mondo: MONDO:0043479
icd10cm: [B34.0]
expected: 0.0001
ages: {"<15": 5, 15-44: 0.4, 45-64: 0.1, 65+: 0.1}
usual_ages: {from: 0.5, to: 24}
urgency: routine
course: acute
risks:
  daycare-contact: 3
  military-service: 3
  sick-contact: 2.5
  swimming: 2
findings:
  abdominal-pain: 0.15
  anorexia: 0.45
  antibiotic-failure: 0.15
  bilateral-red-eyes: 0.28
  cervical-lymphadenopathy: 0.45
  chills: 0.18
  conjunctival-follicles: 0.2
  cough: 0.58
  course-days: 0.82
  course-hours: 0.15
  course-weeks: 0.03
  crackles: 0.08
  decreased-activity: 0.25
  dehydration: 0.1
  diarrhea: 0.25
  ear-pain: 0.1
  enlarged-tonsils: 0.42
  eye-discharge: 0.22
  eye-irritation: 0.18
  eyelids-stuck-together: 0.08
  fatigue: 0.35
  fever: 0.93
  fussiness: 0.28
  gross-hematuria: 0.02
  headache: 0.22
  high-crp: 0.55
  high-esr: 0.4
  high-fever: 0.55
  hoarseness: 0.06
  lacrimation: 0.18
  leukocytosis: 0.42
  maculopapular-rash: 0.07
  malaise: 0.45
  myalgia: 0.15
  nasal-congestion: 0.48
  nausea: 0.22
  odynophagia: 0.3
  other-respiratory-virus: 0.88
  otitis-media: 0.18
  pharyngeal-erythema: 0.72
  photophobia: 0.05
  poor-feeding: 0.25
  preauricular-lymphadenopathy: 0.1
  prolonged-fever: 0.12
  pulmonary-infiltrate: 0.12
  rhinorrhea: 0.58
  sore-throat: 0.55
  tachycardia: 0.38
  tachypnea: 0.14
  tender-lymphadenopathy: 0.2
  tonsillar-exudate: 0.35
  unilateral-red-eye: 0.06
  vomiting: 0.28
  watery-eye-discharge: 0.22
  wheezing: 0.08
