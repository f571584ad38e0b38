# yaml-language-server: $schema=../../schema/disease.json
name: Periapical abscess
synonyms:
  - dental abscess
  - tooth abscess
  - abscessed tooth
  - dentoalveolar abscess
  - odontogenic infection
  - tooth infection
  - acute apical abscess
mondo: MONDO:0006989
icd10cm: [K04.6, K04.7, K04.4]
expected: 0.004
ages: {"<15": 0.35, 15-44: 2, 45-64: 1, 65+: 0.22}
usual_ages: {from: 8, to: 68}
urgency: urgent
course: acute
causes:
  cellulitis: 0.1
  ludwig-angina: 0.004
risks:
  amphetamine-use: 3
  facial-trauma: 1.5
  homeless-or-prison: 2
  known-diabetes: 1.3
  recent-dental-procedure: 3
  smoking: 1.9
findings:
  abscess-on-imaging: 0.2
  anaerobes: 0.55
  bad-taste: 0.25
  broken-tooth: 0.25
  cervical-lymphadenopathy: 0.35
  chills: 0.1
  course-days: 0.63
  course-hours: 0.28
  course-months: 0.02
  course-weeks: 0.07
  crown-lucency: 0.6
  dental-pain: 0.93
  draining-sinus: 0.07
  dysphagia: 0.06
  ear-pain: 0.18
  facial-pain: 0.35
  facial-swelling: 0.52
  fever: 0.2
  fluctuant-swelling: 0.35
  gum-bleeding: 0.1
  gum-pus: 0.38
  gum-swelling: 0.75
  halitosis: 0.28
  headache: 0.18
  high-crp: 0.5
  insomnia: 0.25
  jaw-pain: 0.48
  jaw-swelling: 0.52
  leukocytosis: 0.35
  loose-teeth: 0.2
  low-grade-fever: 0.16
  malaise: 0.16
  maxillary-toothache: 0.36
  mouth-pain: 0.38
  neck-pain: 0.08
  neutrophilia: 0.3
  nonvital-tooth: 0.78
  pain-waking-at-night: 0.35
  painful-chewing: 0.58
  painful-mass: 0.3
  periapical-lucency: 0.8
  poor-dentition: 0.85
  progressive-course: 0.28
  severe-pain: 0.45
  sinus-pain: 0.08
  skin-erythema: 0.12
  skin-warmth: 0.12
  submandibular-swelling: 0.1
  symptoms-worse-lying-down: 0.14
  tachycardia: {rate: 0.162, source: NHAMCS 2016-2021 without 2019, n: 235}  # written as 0.15
  tender-lymphadenopathy: 0.28
  throbbing-tooth-pain: 0.7
  tooth-cavity: 0.78
  tooth-percussion-tenderness: 0.85
  tooth-sensitivity: 0.25
  trismus: 0.12
  unilateral-eyelid-swelling: 0.04
  viridans-or-enterococcus: 0.35
  edema: {rate: 0.316, source: NHAMCS 2016-2021 without 2019, n: 276}  # added by counting
