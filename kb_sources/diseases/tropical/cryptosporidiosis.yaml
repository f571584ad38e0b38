# yaml-language-server: $schema=../../schema/disease.json
name: Cryptosporidiosis
synonyms:
  - Cryptosporidium infection
  - crypto diarrhea
  - Cryptosporidium enteritis
mondo: MONDO:0015474
icd10cm: [A07.2]
expected: 0.000015
ages: {"<15": 2.5, 15-44: 1.2, 45-64: 0.5, 65+: 0.35}
usual_ages: {from: 1, to: 60}
urgency: routine
course: acute
broader: infectious-gastroenteritis
risks:
  daycare-contact: 5
  freshwater-exposure: 12
  known-hiv: 30
  known-immunocompromise: 5
  livestock-contact: 12
  prior-transplant: 10
  swimming: 12
  tropical-travel: 6
  untreated-water: 20
findings:
  abdominal-tenderness: 0.25
  acid-fast-bacilli: 0.15
  anorexia: 0.55
  bloating: 0.24
  cachexia: 0.08
  chronic-diarrhea: 0.3
  course-days: 0.54
  course-hours: 0.06
  course-months: 0.1
  course-weeks: 0.3
  crampy-abdominal-pain: 0.7
  cryptosporidium: 0.95
  dehydration: 0.38
  diarrhea: 0.95
  fatigue: 0.55
  flatulence: 0.18
  foul-smelling-stool: 0.15
  generalized-weakness: 0.25
  headache: 0.2
  high-alkaline-phosphatase: 0.1
  high-creatinine: 0.15
  hiv-test: 0.18
  hyperactive-bowel-sounds: 0.25
  hypokalemia: 0.24
  hyponatremia: 0.15
  hypotension: 0.07
  joint-pain: 0.07
  low-bicarbonate: 0.17
  low-cd4-count: 0.25
  low-grade-fever: 0.32
  malaise: 0.42
  myalgia: 0.14
  nausea: 0.55
  secretory-diarrhea: 0.24
  stool-parasites: 0.72
  tachycardia: 0.24
  vomiting: 0.38
  watery-diarrhea: 0.9
  weight-loss: 0.48
