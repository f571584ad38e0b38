# yaml-language-server: $schema=../../schema/disease.json
name: Pyometra
synonyms: [perforated pyometra, pyometrium, spontaneously perforated pyometra]
mondo: MONDO:0000497
icd10cm: [N71.9]
expected: 0.0000012
ages: {"<15": 0.01, 15-44: 0.12, 45-64: 0.6, 65+: 3.2}
usual_ages: {from: 46, to: 92}
urgency: emergency
course: acute
sex: female
causes:
  peritonitis: 0.18
  sepsis: 0.32
risks:
  immobility: 3
  intrauterine-device: 5
  known-diabetes: 2
  known-gynecologic-cancer: 10
  pelvic-radiation: 6
findings:
  abdominal-distension: 0.3
  abdominal-guarding: 0.2
  abdominal-tenderness: 0.68
  anaerobes: 0.22
  anemia: 0.3
  cervical-lesion: 0.13
  course-days: 0.47
  course-hours: 0.25
  course-months: 0.08
  course-weeks: 0.2
  diffuse-abdominal-pain: 0.17
  enlarged-uterus: 0.58
  escherichia-coli: 0.3
  fever: 0.58
  high-crp: 0.78
  hypotension: 0.27
  leukocytosis: 0.75
  lower-abdominal-pain: 0.7
  pelvic-free-fluid: 0.35
  pneumoperitoneum: 0.12
  postmenopausal: 0.82
  postmenopausal-bleeding: 0.3
  purulent-cervical-discharge: 0.55
  purulent-peritoneal-fluid: 0.17
  pus-in-uterus: 0.93
  tachycardia: 0.52
  uterine-tenderness: 0.3
  uterine-wall-defect: 0.15
  vaginal-discharge: 0.65
  vomiting: 0.3
