# yaml-language-server: $schema=../../schema/disease.json
name: Bile acid diarrhea
synonyms:
  - bile acid malabsorption
  - bile salt diarrhea
  - postcholecystectomy diarrhea
  - choleretic diarrhea
icd10cm: [K90.89]
expected: 0.00003
ages: {"<15": 0.08, 15-44: 1.1, 45-64: 1.5, 65+: 1}
usual_ages: {from: 21, to: 74}
sexes: {male: 0.5, female: 1}
urgency: routine
course: chronic
risks:
  known-crohn-disease: 15
  known-irritable-bowel: 5
  metformin-use: 2
  obesity: 1.4
  pelvic-radiation: 8
  prior-bowel-resection: 25
  prior-cholecystectomy: 7
findings:
  abdominal-distension: 0.22
  anal-itching: 0.14
  anxiety: 0.22
  bloating: 0.52
  cholestyramine-response: 0.72
  chronic-diarrhea: 0.95
  course-days: 0.03
  course-months: 0.83
  course-weeks: 0.14
  crampy-abdominal-pain: 0.55
  episodic-course: 0.4
  fatigue: 0.42
  fecal-incontinence: 0.38
  fecal-urgency: 0.82
  flatulence: 0.52
  foul-smelling-stool: 0.3
  generalized-weakness: 0.19
  high-triglycerides: 0.25
  hyperactive-bowel-sounds: 0.2
  hypokalemia: 0.05
  low-b12: 0.14
  low-sehcat-retention: 0.88
  low-vitamin-d: 0.25
  lower-abdominal-pain: 0.32
  mucus-in-stool: 0.14
  nausea: 0.14
  nocturnal-diarrhea: 0.28
  pain-after-fatty-meals: 0.38
  pain-relieved-by-defecation: 0.35
  postprandial-pain: 0.38
  steatorrhea: 0.17
  watery-diarrhea: 0.88
  weight-loss: 0.11
  worse-in-morning: 0.28
