# yaml-language-server: $schema=../../schema/disease.json
name: Immature teratoma
synonyms: [immature ovarian teratoma, ovarian immature teratoma, immature teratoma of the ovary]
mondo: MONDO:0024746
icd10cm: [C56]
expected: 0.0000006
ages: {"<15": 2, 15-44: 1.8, 45-64: 0.06, 65+: 0.02}
usual_ages: {from: 1, to: 36}
sexes: {male: 1, female: 8}
urgency: urgent
course: chronic
findings:
  abdominal-distension: 0.62
  abdominal-mass: 0.68
  abdominal-pain: 0.62
  ascites: 0.35
  calcified-mass: 0.62
  complex-adnexal-mass: 0.72
  constipation: 0.13
  course-days: 0.12
  course-hours: 0.04
  course-months: 0.48
  course-weeks: 0.36
  fatty-adnexal-mass: 0.48
  fatty-mass: 0.45
  germ-cell-histology: 0.3
  gfap-positive: 0.15
  heterogeneous-mass: 0.55
  high-afp: 0.58
  high-ca-125: 0.58
  high-ca-19-9: 0.27
  high-ldh: 0.27
  irregular-menses: 0.12
  malignant-histology: 0.48
  nausea: 0.17
  pelvic-pain: 0.28
  peritoneal-nodules: 0.27
  rapidly-growing-mass: 0.32
  rosettes: 0.58
  solid-cystic-mass: 0.78
  teratoma-histology: 0.95
  weight-loss: 0.13
