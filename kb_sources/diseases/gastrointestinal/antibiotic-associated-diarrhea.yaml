# yaml-language-server: $schema=../../schema/disease.json
name: Antibiotic-associated diarrhea
synonyms: [antibiotic-induced diarrhea, drug-induced diarrhea, medication-induced diarrhea]
icd10cm: [K52.1]
expected: 0.00012
ages: {"<15": 1.3, 15-44: 0.8, 45-64: 1, 65+: 1.4}
usual_ages: {from: 1, to: 84}
urgency: routine
course: acute
risks:
  beta-lactam-use: 5
  clindamycin-use: 6
  macrolide-use: 4
  new-medication: 3
findings:
  anorexia: 0.15
  bloating: 0.32
  course-days: 0.75
  course-hours: 0.18
  course-weeks: 0.07
  crampy-abdominal-pain: 0.38
  dehydration: 0.08
  diaper-rash: 0.06
  diarrhea: 0.95
  fatigue: 0.12
  fecal-urgency: 0.25
  flatulence: 0.28
  hyperactive-bowel-sounds: 0.22
  nausea: 0.22
  recent-antibiotics: 0.92
  watery-diarrhea: 0.68
