# yaml-language-server: $schema=../../schema/disease.json
name: Borderline ovarian tumor
synonyms: [serous borderline tumor, mucinous borderline tumor, ovarian tumor of low malignant potential, atypical proliferative ovarian tumor]
mondo: MONDO:0016093
icd10cm: [D39.1]
expected: 0.000004
ages: {"<15": 0.1, 15-44: 1.5, 45-64: 1.3, 65+: 0.7}
usual_ages: {from: 19, to: 73}
urgency: urgent
course: chronic
sex: female
risks:
  fertility-treatment: 2
  nulliparity: 1.5
findings:
  abdominal-cystic-mass: 0.55
  abdominal-distension: 0.55
  abdominal-mass: 0.48
  abdominal-pain: 0.48
  adnexal-mass: 0.95
  ascites: 0.24
  bloating: 0.25
  ck7-positive: 0.32
  complex-adnexal-mass: 0.78
  constipation: 0.12
  course-days: 0.07
  course-hours: 0.03
  course-months: 0.68
  course-weeks: 0.22
  early-satiety: 0.12
  epithelial-dysplasia: 0.45
  high-ca-125: 0.55
  high-ca-19-9: 0.27
  high-cea: 0.1
  hormone-receptor-positive: 0.17
  incidental-presentation: 0.22
  infertility: 0.1
  irregular-menses: 0.13
  mucinous-epithelium: 0.45
  papillary-architecture: 0.58
  pax8-positive: 0.2
  pelvic-pain: 0.32
  peritoneal-nodules: 0.12
  psammoma-bodies: 0.17
  solid-cystic-mass: 0.48
  urinary-frequency: 0.13
