# yaml-language-server: $schema=../../schema/disease.json
name: Acute otitis media
synonyms:
  - middle ear infection
  - ear infection
  - AOM
  - acute suppurative otitis media
  - otitis media
  - bullous myringitis
mondo: MONDO:0024330
icd10cm: [H66.0, H66.9]
expected: 0.011
ages: {"<15": 7, 15-44: 0.45, 45-64: 0.2, 65+: 0.1}
usual_ages: {from: 0.5, to: 30}
urgency: routine
course: acute
causes:
  febrile-seizure: 0.01
  mastoiditis: 0.002
  tympanic-membrane-perforation: 0.05
risks:
  cleft-palate: 5
  daycare-contact: 3.5
  formula-fed: 1.6
  known-atopy: 1.3
  known-down-syndrome: 3
  recent-respiratory-infection: 6
  recurrent-ear-infections: 8
  secondhand-smoke: 2
  sick-contact: 1.8
findings:
  anorexia: 0.32
  bloody-ear-discharge: 0.02
  bulging-eardrum: 0.88
  cervical-lymphadenopathy: 0.14
  conductive-hearing-loss: 0.3
  cough: 0.52
  course-days: 0.45
  course-hours: 0.52
  course-weeks: 0.03
  crying-spells: 0.15
  decreased-activity: 0.18
  diarrhea: 0.08
  dizziness: 0.04
  drooling: 0.04
  dull-eardrum: 0.62
  ear-discharge: 0.13
  ear-fullness: 0.3
  ear-pain: 0.8
  ear-popping: 0.08
  ear-tugging: 0.38
  fever: 0.58
  fragmented-sleep: 0.25
  fussiness: 0.52
  haemophilus-or-moraxella: 0.42
  headache: 0.12
  hearing-loss: 0.3
  high-crp: 0.4
  high-fever: {rate: 0.0667, source: NHAMCS 2016-2021 without 2019, n: 708}  # written as 0.16
  immobile-eardrum: 0.82
  inconsolable-crying: 0.2
  insomnia: 0.3
  lethargy: 0.07
  leukocytosis: 0.25
  malaise: 0.2
  nasal-congestion: 0.55
  other-respiratory-virus: 0.35
  otitis-media: 0.95
  pain-waking-at-night: 0.22
  perforated-eardrum: 0.07
  pharyngeal-erythema: 0.2
  pneumococcus: 0.28
  poor-feeding: 0.25
  purulent-ear-discharge: 0.1
  purulent-eye-discharge: 0.07
  purulent-nasal-discharge: 0.18
  rhinorrhea: 0.62
  severe-ear-pain: 0.15
  sneezing: 0.12
  sore-throat: 0.16
  sudden-onset: 0.35
  symptoms-worse-at-night: 0.22
  tachycardia: 0.25
  tinnitus: 0.05
  unilateral-hearing-loss: 0.2
  vomiting: 0.13
