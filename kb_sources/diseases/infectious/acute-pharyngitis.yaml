# yaml-language-server: $schema=../../schema/disease.json
name: Acute pharyngitis
synonyms:
  - pharyngotonsillitis
  - strep throat
  - streptococcal pharyngitis
  - tonsillitis
  - viral pharyngitis
mondo: MONDO:0020600
icd10cm: [J02.8, J02.9]
icd9cm: ["034.0", "462", "463"]
urgency: routine
course: acute
risks:
  crowded-living: 2
  daycare-contact: 4
  sick-contact: 9
findings:
  abdominal-pain: 0.2
  anorexia: 0.2
  anterior-cervical-lymphadenopathy: 0.8
  cervical-lymphadenopathy: 0.8
  chills: 0.2
  cough: 0.2
  course-days: 0.8
  course-hours: 0.5
  dehydration: 0.025
  drooling: 0.025
  dysphagia: 0.2
  ear-pain: 0.025
  enlarged-tonsils: 0.8
  fatigue: 0.2
  fever: 0.8
  flushing: 0.025
  gonococcus: 0.025
  group-a-streptococcus: 0.5
  halitosis: 0.025
  headache: 0.5
  high-crp: 0.2
  high-fever: 0.2
  hoarseness: 0.025
  ill-appearance: 0.025
  irritability: 0.025
  left-shift: 0.025
  leukocytosis: 0.5
  low-grade-fever: 0.2
  maculopapular-rash: 0.025
  malaise: 0.5
  muffled-voice: 0.025
  myalgia: 0.2
  nasal-congestion: 0.025
  nausea: 0.2
  neck-mass: 0.025
  neck-pain: 0.025
  neutrophilia: 0.2
  odynophagia: 0.8
  oral-ulcers: 0.025
  palatal-petechiae: 0.2
  pharyngeal-erythema: 0.985
  rash: 0.025
  recent-sore-throat: 0.2
  red-eye: 0.025
  rhinorrhea: 0.2
  scarlatiniform-rash: 0.2
  sore-throat: 0.985
  streptococcal-antibodies: 0.025
  sudden-onset: 0.5
  sweating: 0.2
  tachycardia: 0.2
  tender-lymphadenopathy: 0.8
  tonsillar-exudate: 0.5
  vomiting: 0.2
