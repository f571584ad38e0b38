# yaml-language-server: $schema=../../schema/disease.json
name: Acute pharyngitis
synonyms: [pharyngitis, pharyngotonsillitis, throat infection, viral pharyngitis, sore throat]
mondo: MONDO:0020600
icd10cm: [J02.8, J02.9]
icd9cm: ["034.0", "462", "463"]
expected: 0.012
ages: {"<15": 2.5, 15-44: 1.4, 45-64: 0.4, 65+: 0.15}
usual_ages: {from: 3, to: 58}
urgency: routine
course: acute
causes:
  peritonsillar-abscess: 0.01
risks:
  crowded-living: 2
  daycare-contact: 4
  recurrent-tonsillitis: 4
  sick-contact: 9
findings:
  abdominal-pain: 0.17
  anorexia: 0.17
  anterior-cervical-lymphadenopathy: 0.42
  cervical-lymphadenopathy: 0.48
  chills: 0.17
  coated-tongue: 0.06
  cough: 0.3
  course-days: 0.57
  course-hours: 0.4
  course-weeks: 0.03
  dehydration: 0.03
  drooling: 0.03
  dry-cough: 0.2
  dysphagia: 0.3
  ear-pain: {rate: 0.0734, source: NHAMCS 2016-2021 without 2019, n: 785}  # written as 0.03
  enlarged-tonsils: 0.48
  fatigue: 0.28
  fever: 0.52
  flushing: 0.03
  gonococcus: 0.01
  group-a-streptococcus: 0.22
  halitosis: 0.08
  headache: 0.42
  high-crp: 0.17
  high-fever: {rate: 0.025, source: NHAMCS 2016-2021 without 2019, n: 762}  # written as 0.17
  hoarseness: 0.18
  ill-appearance: 0.03
  irritability: 0.03
  left-shift: 0.03
  leukocytosis: 0.25
  low-grade-fever: 0.17
  maculopapular-rash: 0.03
  malaise: 0.42
  muffled-voice: 0.03
  myalgia: 0.17
  nasal-congestion: {rate: 0.116, source: NHAMCS 2016-2021 without 2019, n: 785}  # written as 0.03
  nausea: 0.17
  neck-mass: 0.03
  neck-pain: 0.03
  neutrophilia: 0.17
  odynophagia: 0.66
  oral-ulcers: 0.03
  other-respiratory-virus: 0.2
  palatal-petechiae: 0.07
  pharyngeal-erythema: 0.88
  poor-feeding: 0.06
  posterior-oral-vesicles: 0.03
  postnasal-drip: 0.1
  rash: 0.03
  recent-sore-throat: 0.17
  red-eye: 0.03
  rhinorrhea: 0.25
  scarlatiniform-rash: 0.03
  severe-sore-throat: 0.25
  sneezing: 0.08
  sore-throat: 0.95
  streptococcal-antibodies: 0.03
  sudden-onset: 0.28
  sweating: 0.08
  tachycardia: {rate: 0.223, source: NHAMCS 2016-2021 without 2019, n: 448}  # written as 0.17
  tender-lymphadenopathy: 0.35
  tonsillar-exudate: 0.22
  vomiting: 0.17
