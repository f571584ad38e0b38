# yaml-language-server: $schema=../../schema/disease.json
name: Ovarian cyst
synonyms:
  - ruptured ovarian cyst
  - functional ovarian cyst
  - hemorrhagic ovarian cyst
  - corpus luteum cyst
  - follicular cyst of the ovary
  - ovarian cyst rupture
mondo: MONDO:0003282
icd10cm: [N83.0, N83.1, N83.2]
expected: 0.0022
ages: {"<15": 0.2, 15-44: 2.3, 45-64: 0.4, 65+: 0.08}
usual_ages: {from: 14, to: 58}
sex: female
urgency: urgent
course: relapsing
causes:
  ovarian-torsion: 0.02
risks:
  anticoagulant-use: 1.5
  fertility-treatment: 5
  known-endometriosis: 2
  known-polycystic-ovaries: 2
  oral-contraceptive-use: 0.6
  recent-intercourse: 3
  tamoxifen-use: 2.5
findings:
  abdominal-cystic-mass: 0.15
  abdominal-distension: 0.1
  abdominal-guarding: 0.14
  abdominal-mass: 0.05
  abnormal-vaginal-bleeding: 0.16
  adnexal-mass: 0.45
  adnexal-tenderness: 0.68
  anemia: 0.12
  anorexia: 0.12
  bloating: 0.24
  cervical-motion-tenderness: 0.11
  circumscribed-mass: 0.25
  complex-adnexal-mass: 0.12
  course-days: 0.29
  course-hours: 0.54
  course-months: 0.07
  course-weeks: 0.1
  crampy-abdominal-pain: 0.25
  cystic-mass: 0.6
  deep-dyspareunia: 0.1
  dizziness: 0.09
  dysmenorrhea: 0.14
  dyspareunia: 0.16
  early-satiety: 0.04
  episodic-course: 0.15
  flank-pain: 0.08
  hemoperitoneum: 0.12
  hemorrhagic-ovarian-cyst: 0.38
  high-ca-125: 0.15
  hypotension: {probability: 0.01, source: NHAMCS 2016-2021 without 2019, n: 109}  # written as 0.03
  incidental-presentation: 0.08
  irregular-menses: 0.2
  leukocytosis: 0.22
  llq-pain: 0.34
  llq-tenderness: 0.28
  low-back-pain: 0.18
  lower-abdominal-pain: 0.85
  lower-abdominal-tenderness: 0.72
  midcycle-pain: 0.25
  missed-period: 0.1
  nausea: 0.42
  pain-radiating-to-groin: 0.08
  pelvic-free-fluid: 0.48
  pelvic-heaviness: 0.18
  pelvic-pain: 0.8
  presyncope: 0.05
  rebound-tenderness: 0.11
  rlq-pain: 0.42
  rlq-tenderness: 0.36
  severe-abdominal-pain: 0.28
  shoulder-pain: 0.03
  simple-ovarian-cyst: 0.62
  sudden-abdominal-pain: 0.45
  sudden-onset: 0.45
  suprapubic-pain: 0.2
  tachycardia: {rate: 0.176, source: NHAMCS 2016-2021 without 2019, n: 107}  # written as 0.15
  unilateral-pelvic-pain: 0.68
  urinary-frequency: 0.09
  vomiting: {rate: 0.207, source: NHAMCS 2016-2021 without 2019, n: 125}  # written as 0.17
  worse-with-use: 0.2
