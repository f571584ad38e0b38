# yaml-language-server: $schema=../../schema/disease.json
name: Tubo-ovarian abscess
synonyms:
  - TOA
  - tuboovarian abscess
  - ovarian abscess
  - pyosalpinx
  - adnexal abscess
icd10cm: [N70]
expected: 0.00011
ages: {"<15": 0.04, 15-44: 2, 45-64: 0.9, 65+: 0.1}
usual_ages: {from: 18, to: 54}
sex: female
urgency: emergency
course: acute
broader: pelvic-inflammatory-disease
causes:
  sepsis: 0.12
risks:
  fertility-treatment: 3
  high-risk-sex: 3
  intrauterine-device: 3.5
  known-diabetes: 1.6
  known-endometriosis: 4
  known-hiv: 2
  previous-pelvic-infection: 15
  prior-sexually-transmitted-infection: 4
  sexually-active: 1.5
findings:
  abdominal-distension: 0.18
  abdominal-guarding: 0.38
  abdominal-mass: 0.15
  abnormal-vaginal-bleeding: 0.22
  abscess-on-imaging: 0.6
  actinomyces: 0.03
  adnexal-mass: 0.85
  adnexal-tenderness: 0.88
  anaerobes: 0.35
  anemia: 0.28
  anorexia: 0.32
  antibiotic-failure: 0.22
  bacteria-isolated: 0.55
  bowel-adhesion-band: 0.15
  cervical-motion-tenderness: 0.68
  chills: 0.48
  chlamydia: 0.14
  complex-adnexal-mass: 0.75
  course-days: 0.62
  course-hours: 0.16
  course-months: 0.03
  course-weeks: 0.19
  cystic-mass: 0.3
  diarrhea: 0.12
  dyspareunia: 0.22
  dysuria: 0.14
  escherichia-coli: 0.28
  fatigue: 0.28
  fever: 0.7
  gonococcus: 0.12
  gram-positive-rods: 0.02
  headache: 0.14
  high-ca-125: 0.5
  high-crp: 0.93
  high-esr: 0.85
  high-fever: 0.28
  high-lactate: 0.15
  high-procalcitonin: 0.35
  hydronephrosis: 0.08
  hypotension: 0.07
  ill-appearance: 0.28
  intra-abdominal-collection: 0.45
  left-shift: 0.35
  leukocytosis: 0.8
  llq-pain: 0.35
  llq-tenderness: 0.35
  low-back-pain: 0.18
  lower-abdominal-pain: 0.93
  lower-abdominal-tenderness: 0.88
  malaise: 0.42
  myalgia: 0.11
  nausea: 0.48
  neutrophilia: 0.75
  pelvic-free-fluid: 0.52
  pelvic-pain: 0.85
  positive-blood-culture: 0.06
  purulent-cervical-discharge: 0.38
  purulent-peritoneal-fluid: 0.15
  pyuria: 0.2
  rebound-tenderness: 0.28
  rigors: 0.18
  rlq-pain: 0.35
  rlq-tenderness: 0.35
  severe-abdominal-pain: 0.42
  solid-cystic-mass: 0.35
  sweating: 0.13
  tachycardia: 0.55
  thrombocytosis: 0.28
  tubo-ovarian-abscess: 0.9
  unilateral-pelvic-pain: 0.55
  uterine-tenderness: 0.5
  vaginal-discharge: 0.45
  vomiting: 0.3
  weight-loss: 0.07
