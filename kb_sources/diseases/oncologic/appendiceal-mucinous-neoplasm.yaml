# yaml-language-server: $schema=../../schema/disease.json
name: Appendiceal mucinous neoplasm
synonyms: [low-grade appendiceal mucinous neoplasm, LAMN, appendiceal mucocele, mucinous cystadenoma of the appendix, pseudomyxoma peritonei, mucinous adenocarcinoma of the appendix]
icd10cm: [C18.1, D37.3]
expected: 0.000015
ages: {"<15": 0.01, 15-44: 0.4, 45-64: 1.7, 65+: 2}
usual_ages: {from: 34, to: 80}
sexes: {male: 1, female: 1.4}
urgency: routine
course: chronic
causes:
  acute-appendicitis: 0.2
  intussusception: 0.03
  peritoneal-carcinomatosis: 0.15
findings:
  abdominal-cystic-mass: 0.25
  abdominal-distension: 0.22
  abdominal-hernia: 0.06
  abdominal-pain: 0.65
  adenocarcinoma-histology: 0.2
  adnexal-mass: 0.15
  anemia: 0.15
  anorexia: 0.15
  appendiceal-mucocele: 0.85
  ascites: 0.2
  bland-cytology: 0.4
  bloating: 0.14
  bowel-perforation-seen: 0.12
  bowel-target-sign: 0.03
  calcified-mass: 0.3
  cdx2-positive: 0.7
  change-in-bowel-habit: 0.1
  circumscribed-mass: 0.38
  ck20-positive: 0.68
  course-days: 0.18
  course-hours: 0.14
  course-months: 0.5
  course-weeks: 0.18
  cystic-mass: 0.6
  epithelial-dysplasia: 0.58
  fever: 0.1
  high-ca-125: 0.2
  high-ca-19-9: 0.2
  high-cea: 0.38
  high-crp: 0.25
  incidental-presentation: 0.32
  inflamed-appendix: 0.28
  kras-mutation: 0.55
  leukocytosis: 0.22
  mcburney-tenderness: 0.2
  mucinous-ascites: 0.24
  mucinous-epithelium: 0.93
  nausea: 0.22
  pelvic-free-fluid: 0.2
  pelvic-pain: 0.12
  peritoneal-nodules: 0.18
  rebound-tenderness: 0.12
  recurrent-abdominal-pain: 0.25
  rlq-mass: 0.22
  rlq-pain: 0.52
  rlq-tenderness: 0.42
  submucosal-gut-mass: 0.12
  vomiting: 0.13
  weight-loss: 0.12
