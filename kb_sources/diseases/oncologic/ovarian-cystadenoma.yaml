# yaml-language-server: $schema=../../schema/disease.json
name: Ovarian cystadenoma
synonyms: [serous cystadenoma of the ovary, mucinous cystadenoma of the ovary, ovarian cystadenofibroma, benign epithelial ovarian tumor]
mondo: MONDO:0005183
icd10cm: [D27]
expected: 0.00011
ages: {"<15": 0.08, 15-44: 1.2, 45-64: 1.4, 65+: 0.9}
usual_ages: {from: 19, to: 73}
sex: female
urgency: routine
course: chronic
causes:
  ovarian-torsion: 0.08
findings:
  abdominal-cystic-mass: 0.45
  abdominal-distension: 0.48
  abdominal-mass: 0.42
  abdominal-pain: 0.45
  abdominal-tenderness: 0.2
  abnormal-vaginal-bleeding: 0.07
  adnexal-mass: 0.95
  adnexal-tenderness: 0.15
  ascites: 0.03
  back-pain: 0.12
  bland-cytology: 0.78
  bloating: 0.32
  change-in-bowel-habit: 0.05
  ciliated-cyst-lining: 0.38
  circumscribed-mass: 0.62
  ck7-positive: 0.6
  complex-adnexal-mass: 0.4
  constipation: 0.14
  course-days: 0.07
  course-hours: 0.07
  course-months: 0.6
  course-weeks: 0.18
  cystic-mass: 0.8
  cytokeratin-positive: 0.65
  deep-pelvic-tumor: 0.32
  dyspareunia: 0.08
  dyspepsia: 0.06
  early-satiety: 0.16
  fatigue: 0.1
  high-ca-125: 0.16
  high-ca-19-9: 0.12
  hydronephrosis: 0.06
  incidental-presentation: 0.35
  irregular-menses: 0.11
  leg-edema: 0.05
  lower-abdominal-pain: 0.35
  mobile-mass: 0.3
  mucinous-epithelium: 0.45
  nausea: 0.11
  pax8-positive: 0.5
  pelvic-free-fluid: 0.12
  pelvic-heaviness: 0.3
  pelvic-pain: 0.38
  psammoma-bodies: 0.05
  simple-ovarian-cyst: 0.52
  slow-growing-mass: 0.3
  solid-cystic-mass: 0.12
  unilateral-pelvic-pain: 0.22
  urinary-frequency: 0.2
  urinary-urgency: 0.06
  vomiting: 0.08
  weight-gain: 0.13
  weight-loss: 0.04
