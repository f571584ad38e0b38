# yaml-language-server: $schema=../../schema/disease.json
name: Small intestinal bacterial overgrowth
synonyms:
  - SIBO
  - bacterial overgrowth syndrome
  - blind loop syndrome
  - intestinal methanogen overgrowth
mondo: MONDO:0400000
icd10cm: [K63.82, K90.2]
expected: 0.00006
ages: {"<15": 0.2, 15-44: 1, 45-64: 1.3, 65+: 1.5}
usual_ages: {from: 22, to: 80}
sexes: {male: 0.55, female: 1}
urgency: routine
course: chronic
causes:
  malabsorption: 0.25
  vitamin-b12-deficiency: 0.18
risks:
  known-cirrhosis: 2.5
  known-crohn-disease: 5
  known-diabetes: 2
  known-irritable-bowel: 5
  known-sjogren-or-scleroderma: 12
  opioid-use: 2
  pelvic-radiation: 5
  ppi-use: 2.5
  prior-abdominal-surgery: 2
  prior-bowel-resection: 10
  prior-gastric-surgery: 10
findings:
  abdominal-distension: 0.62
  abdominal-pain: 0.65
  anemia: 0.24
  anorexia: 0.17
  belching: 0.38
  bloating: 0.88
  chronic-diarrhea: 0.58
  constipation: 0.2
  course-days: 0.04
  course-hours: 0.01
  course-months: 0.75
  course-weeks: 0.2
  crampy-abdominal-pain: 0.45
  d-xylose-abnormal: 0.3
  diarrhea: 0.68
  dilated-small-bowel: 0.14
  distal-paresthesia: 0.09
  dyspepsia: 0.28
  early-satiety: 0.25
  fatigue: 0.48
  fecal-fat-high: 0.25
  fecal-urgency: 0.2
  flatulence: 0.75
  foul-smelling-stool: 0.32
  generalized-weakness: 0.2
  glossitis: 0.05
  hyperactive-bowel-sounds: 0.24
  hypoalbuminemia: 0.13
  lactose-intolerance: 0.2
  low-b12: 0.28
  low-ferritin: 0.17
  low-vitamin-a: 0.09
  low-vitamin-d: 0.35
  macrocytosis: 0.17
  malaise: 0.17
  nausea: 0.32
  poor-concentration: 0.17
  positive-hydrogen-breath-test: 0.88
  postprandial-pain: 0.38
  recurrent-abdominal-pain: 0.45
  small-bowel-diverticula: 0.08
  steatorrhea: 0.22
  tympanitic-abdomen: 0.28
  villous-atrophy: 0.1
  vomiting: 0.14
  watery-diarrhea: 0.38
  weight-loss: 0.32
