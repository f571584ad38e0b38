# yaml-language-server: $schema=../../schema/disease.json
name: Struma ovarii
synonyms: [ovarian goiter, monodermal thyroid teratoma, malignant struma ovarii]
mondo: MONDO:0006980
icd10cm: [D27]
expected: 0.000001
ages: {"<15": 0.05, 15-44: 1.2, 45-64: 1.6, 65+: 0.7}
usual_ages: {from: 23, to: 72}
sex: female
urgency: routine
course: chronic
broader: ovarian-teratoma
findings:
  abdominal-cystic-mass: 0.2
  abdominal-distension: 0.35
  abdominal-mass: 0.35
  adnexal-mass: 0.95
  ascites: 0.2
  bloating: 0.21
  calcified-mass: 0.2
  complex-adnexal-mass: 0.85
  course-days: 0.07
  course-hours: 0.03
  course-months: 0.7
  course-weeks: 0.2
  cystic-mass: 0.4
  fatty-adnexal-mass: 0.2
  heterogeneous-mass: 0.35
  high-ca-125: 0.35
  high-thyroglobulin: 0.2
  high-thyroid-hormone: 0.1
  incidental-presentation: 0.35
  irregular-menses: 0.1
  low-tsh: 0.1
  lower-abdominal-pain: 0.5
  nausea: 0.1
  ovarian-thyroid-tissue: 0.95
  palpitations: 0.1
  papillary-architecture: 0.08
  papillary-cytology: 0.1
  pax8-positive: 0.2
  pelvic-pain: 0.35
  pleural-effusion: 0.06
  solid-cystic-mass: 0.65
  teratoma-histology: 0.5
  ttf-1-positive: 0.65
