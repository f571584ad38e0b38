# yaml-language-server: $schema=../../schema/disease.json
name: Endometriosis
synonyms:
  - pelvic endometriosis
  - ovarian endometrioma
  - deep infiltrating endometriosis
  - chocolate cyst
  - extrapelvic endometriosis
  - endometrioma
mondo: MONDO:0005133
icd10cm: [N80.1, N80.2, N80.3, N80.4, N80.5, N80.6, N80.8, N80.9]
expected: 0.00025
ages: {"<15": 0.05, 15-44: 2.4, 45-64: 0.3, 65+: 0.01}
usual_ages: {from: 17, to: 46}
sex: female
urgency: routine
course: chronic
risks:
  family-similar-illness: 3
  known-endometriosis: 60
  nulliparity: 2.2
  previous-cesarean: 1.3
  underweight: 1.4
findings:
  abdominal-cystic-mass: 0.06
  abdominal-tenderness: 0.38
  abdominal-wall-mass: 0.04
  adnexal-mass: 0.3
  adnexal-tenderness: 0.42
  anemia: 0.15
  bladder-mass: 0.02
  bloating: 0.35
  bowel-adhesion-band: 0.15
  catamenial-symptoms: 0.42
  cd10-positive: 0.3
  cervical-motion-tenderness: 0.16
  chronic-pelvic-pain: 0.58
  complex-adnexal-mass: 0.18
  constipation: 0.2
  course-days: 0.06
  course-hours: 0.03
  course-months: 0.84
  course-weeks: 0.07
  crampy-abdominal-pain: 0.4
  cyclic-pelvic-pain: 0.6
  cystic-mass: 0.25
  deep-dyspareunia: 0.42
  depressed-mood: 0.14
  diarrhea: 0.15
  dysmenorrhea: 0.82
  dyspareunia: 0.52
  dysuria: 0.14
  ectopic-endometrial-tissue: 0.9
  episodic-course: 0.4
  fatigue: 0.42
  functional-impairment: 0.25
  generalized-weakness: 0.06
  ground-glass-ovarian-cyst: 0.38
  hematochezia: 0.05
  hematuria: 0.03
  hemosiderin-laden-tissue: 0.5
  high-ca-125: 0.48
  high-ca-19-9: 0.2
  hormone-receptor-positive: 0.85
  hydronephrosis: 0.02
  infertility: 0.35
  intermenstrual-bleeding: 0.2
  irregular-menses: 0.2
  leg-pain: 0.1
  leg-radiation: 0.06
  llq-pain: 0.18
  low-back-pain: 0.38
  lower-abdominal-pain: 0.58
  lower-abdominal-tenderness: 0.35
  menorrhagia: 0.35
  nausea: 0.22
  nsaid-use: 0.35
  painful-defecation: 0.3
  painful-mass: 0.06
  pelvic-free-fluid: 0.14
  pelvic-pain: 0.8
  peritoneal-implants-of-endometrium: 0.85
  progressive-course: 0.35
  progressive-dysmenorrhea: 0.52
  rectal-pain: 0.14
  recurrent-abdominal-pain: 0.42
  rlq-pain: 0.18
  tenesmus: 0.07
  unilateral-pelvic-pain: 0.2
  urinary-frequency: 0.12
  uterosacral-nodularity: 0.38
  vomiting: 0.1
