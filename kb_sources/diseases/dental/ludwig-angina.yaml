# yaml-language-server: $schema=../../schema/disease.json
name: Ludwig angina
synonyms:
  - Ludwig's angina
  - submandibular space infection
  - floor of mouth cellulitis
  - submandibular cellulitis
  - submandibular abscess
mondo: MONDO:0006576
icd10cm: [K12.2]
prior: 0.000045
ages: {"<15": 0.15, 15-44: 1.3, 45-64: 1.4, 65+: 0.9}
sexes: {male: 1.7, female: 1}
urgency: emergency
course: acute
causes:
  acute-mediastinitis: 0.05
  sepsis: 0.18
risks:
  heavy-alcohol-use: 2
  known-diabetes: 2.7
  known-immunocompromise: 2.5
  recent-dental-procedure: 12
  recent-tooth-extraction: 25
  smoking: 1.6
  tattoos: 1.3
findings:
  anaerobes: 0.38
  angioedema: 0.22
  brawny-neck-induration: 0.82
  chills: 0.35
  course-days: 0.68
  course-hours: 0.3
  course-weeks: 0.02
  deep-neck-collection: 0.75
  dental-pain: 0.65
  drooling: 0.52
  dysphagia: 0.78
  dyspnea: 0.35
  facial-swelling: 0.35
  fever: 0.75
  floor-of-mouth-swelling: 0.85
  halitosis: 0.35
  high-crp: 0.92
  ill-appearance: 0.48
  jaw-pain: 0.42
  jaw-swelling: 0.48
  leukocytosis: 0.85
  malaise: 0.45
  maxillary-toothache: 0.48
  mouth-pain: 0.48
  muffled-voice: 0.48
  neck-pain: 0.65
  neutrophilia: 0.78
  odynophagia: 0.72
  periapical-lucency: 0.52
  poor-dentition: 0.75
  protruding-tongue: 0.25
  rapid-progression: 0.55
  respiratory-distress: 0.18
  skin-erythema: 0.42
  skin-warmth: 0.32
  soft-tissue-gas: 0.18
  sore-throat: 0.38
  stridor: 0.15
  submandibular-swelling: 0.93
  tachycardia: 0.62
  tachypnea: 0.32
  tender-neck-swelling: 0.78
  tripod-posture: 0.1
  trismus: 0.58
  viridans-or-enterococcus: 0.38
