# yaml-language-server: $schema=../../schema/disease.json
name: Ectopic pregnancy
synonyms: [extrauterine pregnancy, interstitial pregnancy, ruptured ectopic pregnancy, tubal pregnancy]
mondo: MONDO:0000755
icd10cm: [O00]
icd9cm: ["633"]
expected: 0.0005
ages: {"<15": 0.01, 15-44: 2.5, 45-64: 0.03, 65+: 0.001}
usual_ages: {from: 19, to: 41}
urgency: emergency
course: acute
sex: female
causes:
  hemorrhagic-shock: 0.07
risks:
  fertility-treatment: 5
  high-risk-sex: 1.8
  infertility: 5
  intrauterine-device: 2
  known-endometriosis: 2
  obstetric-complication: 8
  previous-pelvic-infection: 12
  prior-abdominal-surgery: 1.8
  prior-pelvic-surgery: 3
  prior-sexually-transmitted-infection: 3
  smoking: 1.4
findings:
  abdominal-distension: 0.03
  abdominal-guarding: 0.17
  abdominal-pain: 0.88
  abdominal-rigidity: 0.03
  abnormal-vaginal-bleeding: 0.66
  acute-distress: 0.03
  adnexal-gestational-sac: 0.35
  adnexal-mass: 0.62
  adnexal-tenderness: 0.66
  amenorrhea: 0.7
  anemia: 0.17
  anorexia: 0.1
  back-pain: 0.1
  bleeding-in-pregnancy: 0.6
  breast-pain: 0.12
  cervical-motion-tenderness: 0.42
  chorionic-villi: 0.3
  closed-cervical-os: 0.6
  complex-adnexal-mass: 0.4
  cool-extremities: 0.03
  course-days: 0.38
  course-hours: 0.55
  course-weeks: 0.07
  crampy-abdominal-pain: 0.17
  diarrhea: 0.05
  diffuse-abdominal-pain: 0.03
  diffuse-abdominal-tenderness: 0.03
  dizziness: 0.25
  early-pregnancy: 0.85
  empty-uterus: 0.88
  falling-hcg: 0.35
  fatigue: 0.12
  heavy-vaginal-bleeding: 0.06
  hemoperitoneum: 0.25
  hypotension: {probability: 0.01, source: NHAMCS 2016-2021 without 2019, n: 34}  # written as 0.17
  irregular-menses: 0.03
  leukocytosis: 0.17
  llq-pain: 0.33
  llq-tenderness: 0.17
  low-back-pain: 0.03
  lower-abdominal-pain: 0.66
  lower-abdominal-tenderness: 0.66
  missed-period: 0.7
  morning-sickness: 0.12
  nausea: 0.35
  orthostatic-hypotension: 0.17
  pain-radiating-to-right-shoulder: 0.06
  painful-defecation: 0.06
  pallor: 0.17
  passage-of-tissue: 0.04
  pelvic-free-fluid: 0.42
  pelvic-pain: 0.66
  positive-fast: 0.1
  positive-pregnancy-test: 0.95
  pregnancy: 0.95
  presyncope: 0.17
  rebound-tenderness: 0.17
  rectal-pain: 0.06
  rlq-pain: 0.33
  rlq-tenderness: 0.17
  scar-gestational-sac: 0.02
  severe-abdominal-pain: 0.42
  sexually-active: 0.88
  shock: 0.03
  shoulder-pain: 0.17
  simple-ovarian-cyst: 0.12
  sudden-abdominal-pain: 0.42
  sudden-onset: 0.42
  suprapubic-pain: 0.03
  sweating: 0.03
  syncope: 0.17
  tachycardia: {rate: 0.245, source: NHAMCS 2016-2021 without 2019, n: 33}  # written as 0.42
  tachypnea: {rate: 0.143, source: NHAMCS 2016-2021 without 2019, n: 34}  # written as 0.03
  tenesmus: 0.05
  thick-endometrium: 0.3
  thready-pulse: 0.03
  unilateral-pelvic-pain: 0.6
  urinary-frequency: 0.03
  uterine-cramping: 0.2
  vaginal-discharge: 0.03
  vomiting: 0.17
