# yaml-language-server: $schema=../../schema/disease.json
name: Streptococcal pharyngitis
synonyms:
  - strep sore throat
  - strep throat
  - streptococcal sore throat
  - streptococcal tonsillitis
  - group A strep pharyngitis
  - GAS pharyngitis
mondo: MONDO:0021783
icd10cm: [J02.0, J03.0]
expected: 0.0055
ages: {"<15": 3.2, 15-44: 1.1, 45-64: 0.2, 65+: 0.05}
usual_ages: {from: 3.5, to: 40}
urgency: urgent
course: acute
broader: acute-pharyngitis
risks:
  daycare-contact: 2
  recurrent-tonsillitis: 4
  sick-contact: 4
findings:
  abdominal-pain: 0.2
  anorexia: 0.35
  anterior-cervical-lymphadenopathy: 0.65
  chills: 0.32
  coated-tongue: 0.08
  cough: {rate: 0.218, source: NHAMCS 2016-2021 without 2019, n: 387}  # written as 0.14
  course-days: 0.49
  course-hours: 0.5
  course-weeks: 0.01
  decreased-activity: 0.15
  dehydration: 0.06
  drooling: 0.03
  dysphagia: 0.28
  ear-pain: 0.14
  enlarged-tonsils: 0.68
  fatigue: 0.35
  fever: 0.76
  flushing: 0.08
  fussiness: 0.08
  group-a-streptococcus: 0.92
  halitosis: 0.18
  headache: 0.42
  high-crp: 0.62
  high-fever: {rate: 0.0281, source: NHAMCS 2016-2021 without 2019, n: 379}  # written as 0.2
  hoarseness: 0.05
  irritability: 0.09
  leukocytosis: 0.55
  low-grade-fever: 0.25
  malaise: 0.45
  muffled-voice: 0.06
  myalgia: 0.25
  nasal-congestion: {rate: 0.119, source: NHAMCS 2016-2021 without 2019, n: 387}  # written as 0.1
  nausea: 0.22
  neck-pain: 0.12
  neutrophilia: 0.52
  odynophagia: 0.75
  palatal-petechiae: 0.18
  petechiae: 0.18
  pharyngeal-erythema: 0.9
  poor-feeding: 0.1
  rhinorrhea: 0.12
  scarlatiniform-rash: 0.06
  severe-sore-throat: 0.42
  sore-throat: 0.95
  streptococcal-antibodies: 0.25
  sudden-onset: 0.52
  sweating: 0.07
  tachycardia: 0.32
  tender-lymphadenopathy: 0.58
  tonsillar-exudate: 0.55
  uvular-edema: 0.12
  vomiting: 0.17
