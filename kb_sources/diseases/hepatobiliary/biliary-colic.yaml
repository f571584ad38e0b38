# yaml-language-server: $schema=../../schema/disease.json
name: Biliary colic
synonyms:
  - gallstones
  - symptomatic cholelithiasis
  - cholelithiasis
  - gallstone disease
  - gallbladder attack
  - symptomatic gallstones
  - chronic cholecystitis
mondo: MONDO:0012672
icd10cm: [K80.2, K80.1, K81.1]
expected: 0.004
ages: {"<15": 0.04, 15-44: 1.2, 45-64: 1.3, 65+: 1.1}
usual_ages: {from: 21, to: 77}
sexes: {male: 0.38, female: 1}
urgency: urgent
course: relapsing
causes:
  acute-cholecystitis: 0.04
  choledocholithiasis: 0.06
risks:
  estrogen-use: 1.6
  family-gallstones: 3
  incretin-drug-use: 2
  known-diabetes: 1.3
  known-gallstones: 12
  known-sickle-cell: 4
  known-thalassemia: 4
  multiparity: 1.8
  obesity: 1.9
  postpartum: 3
  pregnancy: 1.8
  prior-cholecystectomy: 0.05
  prior-gastric-surgery: 3
  rich-diet: 2.2
findings:
  abdominal-pain: 0.95
  abdominal-pain-radiating-to-back: 0.38
  acute-distress: 0.17
  anorexia: 0.2
  belching: 0.22
  biliary-colic: 0.72
  bloating: 0.32
  chest-pain: {rate: 0.109, source: NHAMCS 2016-2021 without 2019, n: 78}  # written as 0.07
  colicky-pain: 0.4
  course-days: 0.13
  course-hours: 0.48
  course-months: 0.25
  course-weeks: 0.12
  crampy-abdominal-pain: 0.35
  diarrhea: 0.07
  distended-gallbladder: 0.12
  dyspepsia: 0.28
  epigastric-pain: 0.48
  epigastric-tenderness: 0.28
  episodic-course: 0.72
  fatty-liver: 0.28
  flatulence: 0.15
  gallbladder-sludge: 0.28
  gallbladder-wall-thickening: 0.1
  gallstones: 0.95
  heartburn: 0.15
  high-alkaline-phosphatase: 0.1
  high-ggt: 0.16
  high-transaminases: 0.11
  leukocytosis: 0.1
  murphy-sign: 0.08
  lasting-minutes: 0.18
  nausea: 0.7
  malaise: 0.08
  nocturnal-abdominal-pain: 0.35
  pain-after-fatty-meals: 0.62
  pain-radiating-to-right-shoulder: 0.45
  overweight: 0.75
  postprandial-pain: 0.68
  recurrent-abdominal-pain: 0.62
  refractory-to-acid-suppression: 0.18
  ruq-pain: 0.82
  ruq-tenderness: 0.52
  severe-abdominal-pain: 0.48
  sudden-abdominal-pain: 0.48
  sweating: 0.17
  shoulder-pain: 0.12
  symptoms-after-spicy-food: 0.28
  symptoms-resolved: 0.58
  tachycardia: {rate: 0.107, source: NHAMCS 2016-2021 without 2019, n: 74}  # written as 0.11
  vomiting: 0.42
  writhing-in-pain: 0.12
  upper-abdominal-pain: 0.93
  upper-back-pain: 0.12
  weight-loss: 0.06
  flank-pain: {rate: 0.11, source: NHAMCS 2016-2021 without 2019, n: 78}  # added by counting
