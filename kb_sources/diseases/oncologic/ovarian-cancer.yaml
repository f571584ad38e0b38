# yaml-language-server: $schema=../../schema/disease.json
name: Ovarian cancer
synonyms: [ovarian carcinoma, epithelial ovarian cancer, high-grade serous ovarian carcinoma, ovarian adenocarcinoma, fallopian tube carcinoma, cancer of the ovary]
mondo: MONDO:0008170
icd10cm: [C56]
prior: 0.0002
ages: {"<15": 0.02, 15-44: 0.3, 45-64: 1.7, 65+: 2.5}
sex: female
urgency: urgent
course: chronic
causes:
  peritoneal-carcinomatosis: 0.55
  malignant-pleural-effusion: 0.12
  deep-vein-thrombosis: 0.06
  small-bowel-obstruction: 0.04
risks:
  family-breast-ovarian-cancer: 4
  known-breast-cancer: 2
  nulliparity: 1.7
  known-endometriosis: 2
  postmenopausal: 2.3
  ashkenazi-ancestry: 2
  infertility: 1.5
findings:
  abdominal-distension: 0.68
  abdominal-lymphadenopathy: 0.28
  abdominal-mass: 0.4
  abdominal-pain: 0.58
  abnormal-vaginal-bleeding: 0.14
  adenocarcinoma-histology: 0.72
  adnexal-mass: 0.88
  anemia: 0.32
  anorexia: 0.35
  ascites: 0.58
  back-pain: 0.18
  bloating: 0.62
  brca-mutation: 0.16
  change-in-bowel-habit: 0.24
  ck7-positive: 0.88
  complex-adnexal-mass: 0.82
  constipation: 0.27
  course-days: 0.07
  course-hours: 0.02
  course-months: 0.58
  course-weeks: 0.33
  dyspnea: 0.16
  early-satiety: 0.42
  fatigue: 0.45
  high-ca-125: 0.87
  high-he4: 0.75
  hormone-receptor-positive: 0.58
  hypoalbuminemia: 0.28
  malignant-effusion-cytology: 0.48
  nausea: 0.22
  pax8-positive: 0.85
  pelvic-pain: 0.42
  peritoneal-nodules: 0.58
  pleural-effusion: 0.18
  serous-carcinoma-histology: 0.68
  solid-cystic-mass: 0.68
  thrombocytosis: 0.28
  tp53-mutation: 0.68
  umbilical-nodule: 0.02
  urinary-frequency: 0.27
  weight-loss: 0.32
  wt1-positive: 0.68
