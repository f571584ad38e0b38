# yaml-language-server: $schema=../../schema/disease.json
name: Intra-abdominal abscess
synonyms:
  - abdominal abscess
  - subphrenic abscess
  - pelvic abscess
  - peritoneal abscess
  - intraperitoneal abscess
icd10cm: [K65.1, K63.0]
expected: 0.00035
ages: {"<15": 0.35, 15-44: 0.9, 45-64: 1.3, 65+: 1.6}
usual_ages: {from: 17, to: 82}
sexes: {male: 1.1, female: 1}
urgency: urgent
course: acute
causes:
  paralytic-ileus: 0.22
  sepsis: 0.28
risks:
  abdominal-trauma: 5
  corticosteroid-use: 2
  known-crohn-disease: 12
  known-diabetes: 1.6
  known-diverticulosis: 4
  prior-abdominal-surgery: 4
  prior-bowel-resection: 8
  prior-pancreatitis: 3
  recent-hospitalization: 5
  recent-surgery: 14
findings:
  abdominal-distension: 0.35
  abdominal-guarding: 0.35
  abdominal-mass: 0.22
  abdominal-pain: 0.85
  abdominal-tenderness: 0.8
  anaerobes: 0.38
  anemia: 0.42
  anorexia: 0.41
  antibiotic-failure: 0.3
  back-pain: 0.1
  bacteria-isolated: 0.55
  bloating: 0.22
  bowel-adhesion-band: 0.15
  bowel-perforation-seen: 0.12
  chills: 0.41
  constipation: 0.17
  course-days: 0.62
  course-hours: 0.08
  course-months: 0.04
  course-weeks: 0.26
  decreased-bowel-sounds: 0.28
  diarrhea: 0.24
  dilated-small-bowel: 0.2
  dyspnea: 0.12
  elevated-hemidiaphragm: 0.12
  escherichia-coli: 0.42
  fatigue: 0.41
  fever: 0.82
  flank-pain: 0.12
  generalized-weakness: 0.18
  headache: 0.16
  hiccups: 0.06
  high-crp: 0.94
  high-esr: 0.71
  high-fever: 0.38
  high-lactate: 0.2
  high-procalcitonin: 0.58
  hypoalbuminemia: 0.48
  hypotension: 0.12
  ill-appearance: 0.38
  intra-abdominal-collection: 0.95
  klebsiella: 0.14
  left-shift: 0.48
  leukocytosis: 0.76
  llq-pain: 0.22
  lower-abdominal-pain: 0.45
  luq-pain: 0.1
  malaise: 0.51
  myalgia: 0.13
  nausea: 0.48
  neutrophilia: 0.71
  night-sweats: 0.25
  pelvic-pain: 0.2
  pericolic-fat-stranding: 0.38
  pleural-effusion: 0.2
  positive-blood-culture: 0.2
  positive-wound-culture: 0.72
  prolonged-fever: 0.28
  purulent-peritoneal-fluid: 0.2
  quotidian-fever: 0.25
  rebound-tenderness: 0.22
  rigors: 0.25
  rlq-pain: 0.28
  ruq-pain: 0.17
  shoulder-pain: 0.09
  streptococcus-anginosus: 0.14
  sweating: 0.32
  tachycardia: 0.56
  tachypnea: 0.22
  tenesmus: 0.1
  thrombocytosis: 0.32
  urinary-frequency: 0.09
  viridans-or-enterococcus: 0.2
  vomiting: 0.3
  weight-loss: 0.22
