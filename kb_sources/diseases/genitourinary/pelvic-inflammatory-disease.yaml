# yaml-language-server: $schema=../../schema/disease.json
name: Pelvic inflammatory disease
synonyms: [acute salpingitis, PID, salpingitis, tubo-ovarian abscess]
mondo: MONDO:0000922
icd10cm: [N73.0, N73.3, N73.5, N73.8, N73.9, N70.01, N70.91, A54.24, A56.11]
icd9cm: ["614.0", "614.1", "614.2", "614.3", "614.4", "614.5", "614.9"]
urgency: urgent
course: acute
sex: female
causes:
  sepsis: 0.01
risks:
  high-risk-sex: 12
  intrauterine-device: 2.5
  previous-pelvic-infection: 30
  prior-sexually-transmitted-infection: 10
  recent-intercourse: 2.5
  recent-menses: 4
findings:
  abdominal-guarding: 0.2
  abdominal-pain: 0.985
  abnormal-vaginal-bleeding: 0.2
  adnexal-mass: 0.2
  adnexal-tenderness: 0.8
  anorexia: 0.2
  cervical-motion-tenderness: 0.8
  chills: 0.2
  chlamydia: 0.5
  course-days: 0.8
  course-hours: 0.2
  course-weeks: 0.2
  crampy-abdominal-pain: 0.2
  dyspareunia: 0.5
  dysuria: 0.2
  fever: 0.5
  gonococcus: 0.2
  high-ca-125: 0.2
  high-crp: 0.8
  high-esr: 0.8
  high-fever: 0.2
  infertility: 0.025
  irregular-menses: 0.025
  left-shift: 0.2
  leukocytosis: 0.5
  llq-pain: 0.2
  llq-tenderness: 0.2
  low-back-pain: 0.2
  low-grade-fever: 0.2
  lower-abdominal-pain: 0.8
  lower-abdominal-tenderness: 0.8
  malaise: 0.2
  menorrhagia: 0.025
  nausea: 0.5
  neutrophilia: 0.5
  pain-radiating-to-right-shoulder: 0.025
  pelvic-free-fluid: 0.2
  pelvic-pain: 0.8
  pleuritic-chest-pain: 0.025
  purulent-cervical-discharge: 0.8
  pyuria: 0.2
  rebound-tenderness: 0.2
  rlq-pain: 0.2
  rlq-tenderness: 0.2
  ruq-pain: 0.025
  ruq-tenderness: 0.025
  sexually-active: 0.985
  suprapubic-pain: 0.2
  suprapubic-tenderness: 0.2
  tachycardia: 0.5
  tubo-ovarian-abscess: 0.2
  urinary-frequency: 0.025
  vaginal-discharge: 0.8
  vomiting: 0.2
