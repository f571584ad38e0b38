# yaml-language-server: $schema=../../schema/disease.json
name: Peritoneal carcinomatosis
synonyms: [peritoneal metastases, peritoneal carcinosis, malignant ascites, omental metastases, primary peritoneal carcinoma]
mondo: MONDO:0700336
icd10cm: [C78.6]
expected: 0.00015
ages: {"<15": 0.005, 15-44: 0.2, 45-64: 1.5, 65+: 3}
usual_ages: {from: 39, to: 82}
sexes: {male: 1, female: 1.8}
urgency: urgent
course: chronic
causes:
  small-bowel-obstruction: 0.2
risks:
  known-gynecologic-cancer: 30
  known-colorectal-cancer: 18
  known-upper-gi-cancer: 30
  known-metastatic-cancer: 15
  known-breast-cancer: 2
findings:
  abdominal-distension: 0.8
  abdominal-lymphadenopathy: 0.3
  abdominal-mass: 0.25
  abdominal-pain: 0.68
  abdominal-tenderness: 0.35
  adenocarcinoma-histology: 0.8
  adnexal-mass: 0.27
  anemia: 0.5
  anorexia: 0.55
  ascites: 0.8
  bilateral-leg-edema: 0.2
  bloating: 0.52
  bowel-adhesion-band: 0.1
  bowel-transition-point: 0.13
  bowel-wall-thickening: 0.2
  cachexia: 0.27
  cdx2-positive: 0.3
  change-in-bowel-habit: 0.22
  ck20-positive: 0.3
  ck7-positive: 0.55
  colonic-mass: 0.12
  constipation: 0.32
  course-days: 0.15
  course-hours: 0.03
  course-months: 0.35
  course-weeks: 0.47
  diffuse-abdominal-pain: 0.42
  dilated-small-bowel: 0.2
  dyspnea: 0.22
  early-satiety: 0.45
  fatigue: 0.55
  fdg-avid-lesion: 0.72
  gastric-mass: 0.08
  generalized-weakness: 0.3
  high-ca-125: 0.78
  high-ca-19-9: 0.38
  high-cea: 0.42
  high-crp: 0.58
  high-ldh: 0.35
  hydronephrosis: 0.11
  hypoalbuminemia: 0.52
  hyponatremia: 0.22
  known-cancer: 0.58
  liver-metastases: 0.22
  malaise: 0.19
  malignant-effusion-cytology: 0.7
  metastatic-carcinoma-histology: 0.82
  mucinous-ascites: 0.06
  nausea: 0.45
  obstipation: 0.1
  pancreatic-mass: 0.08
  pax8-positive: 0.35
  pelvic-pain: 0.17
  peritoneal-nodules: 0.92
  pleural-effusion: 0.22
  serous-carcinoma-histology: 0.3
  thrombocytosis: 0.25
  umbilical-nodule: 0.05
  vomiting: 0.3
  weight-gain: 0.12
  weight-loss: 0.55
