# yaml-language-server: $schema=../../schema/disease.json
name: Ovarian fibroma
synonyms: [ovarian fibrothecoma, Meigs syndrome, thecoma, fibroma of the ovary]
mondo: MONDO:0008168
icd10cm: [D27]
expected: 0.000008
ages: {"<15": 0.05, 15-44: 0.6, 45-64: 1.8, 65+: 1.4}
usual_ages: {from: 23, to: 73}
sex: female
urgency: routine
course: chronic
findings:
  abdominal-distension: 0.35
  abdominal-mass: 0.45
  adnexal-tenderness: 0.15
  ascites: 0.35
  bland-cytology: 0.8
  bloating: 0.21
  calcified-mass: 0.12
  calretinin-positive: 0.2
  circumscribed-mass: 0.65
  course-days: 0.06
  course-hours: 0.04
  course-months: 0.7
  course-weeks: 0.2
  dense-collagen-stroma: 0.4
  dyspnea: 0.12
  fascicular-pattern: 0.65
  heterogeneous-mass: 0.2
  high-ca-125: 0.35
  incidental-presentation: 0.35
  inhibin-positive: 0.45
  lower-abdominal-pain: 0.45
  pelvic-free-fluid: 0.3
  pelvic-heaviness: 0.2
  pelvic-pain: 0.35
  pleural-effusion: 0.2
  postmenopausal-bleeding: 0.12
  sma-positive: 0.25
  solid-ovarian-mass: 0.9
  spindle-cells: 0.9
  storiform-pattern: 0.35
  urinary-frequency: 0.12
  vimentin-positive: 0.65
  wt1-positive: 0.3
