# yaml-language-server: $schema=../../schema/disease.json
name: Acute tonsillitis
synonyms:
  - tonsillitis
  - exudative tonsillitis
  - follicular tonsillitis
  - tonsil infection
  - bacterial tonsillitis
  - recurrent acute tonsillitis
  - recurrent tonsillitis
mondo: MONDO:0020686
icd10cm: [J03.8, J03.9]
expected: 0.0016
ages: {"<15": 2.5, 15-44: 1.5, 45-64: 0.2, 65+: 0.05}
usual_ages: {from: 3, to: 42}
sexes: {male: 1, female: 1.2}
urgency: routine
course: acute
broader: acute-pharyngitis
causes:
  peritonsillar-abscess: 0.02
risks:
  daycare-contact: 2
  prior-tonsillectomy: 0.1
  recurrent-tonsillitis: 15
  sick-contact: 3
findings:
  abdominal-pain: 0.12
  anorexia: 0.35
  anterior-cervical-lymphadenopathy: 0.62
  bad-taste: 0.08
  chills: 0.28
  coated-tongue: 0.15
  cough: 0.18
  course-days: 0.61
  course-hours: 0.35
  course-weeks: 0.04
  dehydration: 0.08
  drooling: 0.05
  dysphagia: 0.42
  ear-pain: 0.22
  enlarged-tonsils: 0.9
  fatigue: 0.35
  fever: 0.7
  group-a-streptococcus: 0.28
  halitosis: 0.28
  headache: 0.35
  high-crp: 0.62
  high-fever: {probability: 0.01, source: NHAMCS 2016-2021 without 2019, n: 103}  # written as 0.22
  hoarseness: 0.07
  leukocytosis: 0.5
  malaise: 0.48
  mouth-breathing: 0.08
  muffled-voice: 0.12
  myalgia: 0.2
  nasal-congestion: 0.14
  nausea: 0.14
  neck-pain: 0.12
  neutrophilia: 0.42
  odynophagia: 0.78
  palatal-petechiae: 0.07
  pharyngeal-erythema: 0.9
  poor-feeding: 0.1
  rhinorrhea: 0.15
  severe-sore-throat: 0.38
  snoring: 0.12
  sore-throat: 0.95
  streptococcal-antibodies: 0.15
  sudden-onset: 0.35
  sweating: 0.13
  tachycardia: {rate: 0.145, source: NHAMCS 2016-2021 without 2019, n: 66}  # written as 0.3
  tender-lymphadenopathy: 0.55
  tonsillar-exudate: 0.62
  uvular-edema: 0.06
  vomiting: 0.11
