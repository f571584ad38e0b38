# yaml-language-server: $schema=../../schema/disease.json
name: Pelvic inflammatory disease
synonyms: [acute salpingitis, Fitz-Hugh-Curtis syndrome, pelvic infection, PID, salpingitis]
mondo: MONDO:0000922
icd10cm: [N73.0, N73.3, N73.5, N73.8, N73.9, A54.24, A56.11]
icd9cm: ["614.0", "614.1", "614.2", "614.3", "614.4", "614.5", "614.9"]
expected: 0.0007
ages: {"<15": 0.03, 15-44: 2.5, 45-64: 0.2, 65+: 0.02}
usual_ages: {from: 16, to: 44}
urgency: urgent
course: acute
sex: female
causes:
  sepsis: 0.01
  tubo-ovarian-abscess: 0.1
risks:
  high-risk-sex: 12
  intrauterine-device: 2.5
  partner-with-sti: 8
  previous-pelvic-infection: 30
  prior-sexually-transmitted-infection: 10
  recent-intercourse: 2.5
  recent-menses: 4
  recent-pregnancy-loss: 3
findings:
  abdominal-guarding: 0.17
  abdominal-pain: 0.88
  abnormal-vaginal-bleeding: 0.22
  adnexal-mass: 0.17
  adnexal-tenderness: 0.85
  anorexia: 0.17
  cervical-motion-tenderness: 0.8
  chills: 0.17
  chlamydia: 0.28
  clue-cells: 0.25
  course-days: 0.58
  course-hours: 0.17
  course-months: 0.05
  course-weeks: 0.2
  crampy-abdominal-pain: 0.17
  deep-dyspareunia: 0.35
  dysmenorrhea: 0.12
  dyspareunia: 0.42
  dysuria: 0.17
  fatigue: 0.17
  fever: 0.33
  fishy-vaginal-odor: 0.18
  friable-cervix: 0.25
  gonococcus: 0.17
  gradual-onset: 0.35
  high-ca-125: 0.17
  high-crp: 0.66
  high-esr: 0.66
  high-fever: {probability: 0.01, source: NHAMCS 2016-2021 without 2019, n: 43}  # written as 0.17
  infertility: 0.03
  intermenstrual-bleeding: 0.22
  irregular-menses: 0.12
  left-shift: 0.17
  leukocytosis: 0.42
  llq-pain: 0.17
  llq-tenderness: 0.17
  low-back-pain: 0.17
  low-grade-fever: 0.17
  lower-abdominal-pain: 0.88
  lower-abdominal-tenderness: 0.66
  malaise: 0.17
  menorrhagia: 0.1
  nausea: 0.42
  neutrophilia: 0.42
  pain-radiating-to-right-shoulder: 0.03
  pelvic-free-fluid: 0.17
  pelvic-pain: 0.78
  pleuritic-chest-pain: 0.03
  postcoital-bleeding: 0.15
  progressive-course: 0.25
  purulent-cervical-discharge: 0.52
  purulent-peritoneal-fluid: 0.04
  pyuria: 0.17
  rebound-tenderness: 0.17
  rlq-pain: 0.17
  rlq-tenderness: 0.17
  ruq-pain: 0.03
  ruq-tenderness: 0.03
  severe-abdominal-pain: 0.2
  sexually-active: 0.88
  suprapubic-pain: 0.17
  suprapubic-tenderness: 0.17
  tachycardia: {rate: 0.182, source: NHAMCS 2016-2021 without 2019, n: 42}  # written as 0.42
  trichomonas: 0.07
  tubo-ovarian-abscess: 0.12
  urinary-frequency: 0.12
  uterine-tenderness: 0.65
  vaginal-discharge: 0.66
  vomiting: 0.17
  worse-with-use: 0.25
