# yaml-language-server: $schema=../../schema/disease.json
name: Protein-losing enteropathy
synonyms:
  - protein-losing gastroenteropathy
  - intestinal lymphangiectasia
  - Waldmann disease
  - Menetrier disease
  - exudative enteropathy
mondo: MONDO:0009174
icd10cm: [K90.49]
expected: 0.000012
ages: {"<15": 1.8, 15-44: 1, 45-64: 0.9, 65+: 0.8}
usual_ages: {from: 1, to: 76}
urgency: urgent
course: chronic
risks:
  known-blood-cancer: 3
  known-celiac-disease: 5
  known-congenital-heart-disease: 20
  known-inflammatory-bowel-disease: 6
  known-lupus: 10
  prior-cardiac-surgery: 5
findings:
  abdominal-distension: 0.45
  abdominal-pain: 0.32
  anasarca: 0.35
  anemia: 0.32
  anorexia: 0.3
  ascites: 0.48
  bilateral-leg-edema: 0.88
  bloating: 0.25
  bowel-wall-thickening: 0.38
  chronic-diarrhea: 0.45
  chylous-fluid: 0.15
  course-days: 0.09
  course-hours: 0.01
  course-months: 0.57
  course-weeks: 0.33
  diarrhea: 0.58
  dilated-mucosal-lymphatics: 0.45
  dyspnea: 0.22
  facial-swelling: 0.32
  failure-to-thrive: 0.14
  fatigue: 0.52
  generalized-weakness: 0.3
  growth-delay: 0.17
  high-fecal-antitrypsin: 0.9
  hypoalbuminemia: 0.95
  hypocalcemia: 0.48
  hypomagnesemia: 0.22
  low-ceruloplasmin: 0.3
  low-ferritin: 0.28
  low-iga: 0.42
  low-igg: 0.72
  low-igm: 0.35
  low-prealbumin: 0.35
  low-total-protein: 0.93
  low-vitamin-d: 0.45
  lymphopenia: 0.52
  malaise: 0.18
  muscle-atrophy: 0.17
  nausea: 0.22
  pericardial-effusion: 0.12
  periorbital-edema: 0.32
  pleural-effusion: 0.38
  recurrent-infections: 0.15
  scrotal-swelling: 0.07
  steatorrhea: 0.22
  tetany: 0.07
  thickened-gastric-folds: 0.15
  vomiting: 0.17
  watery-diarrhea: 0.3
  weight-gain: 0.25
  weight-loss: 0.25
