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
  abdominal-distension: 0.08
  abdominal-pain: 0.45
  abdominal-tenderness: 0.1
  altered-taste: 0.08
  anal-itching: 0.04
  anorexia: 0.15
  belching: 0.06
  bloating: 0.32
  change-in-bowel-habit: 0.25
  colicky-pain: 0.08
  course-days: 0.75
  course-hours: 0.18
  course-weeks: 0.07
  crampy-abdominal-pain: 0.38
  dehydration: 0.08
  diaper-rash: 0.06
  diarrhea: 0.95
  diffuse-abdominal-pain: 0.14
  dry-mouth: 0.06
  dyspepsia: 0.12
  fatigue: 0.12
  fecal-incontinence: 0.05
  fecal-urgency: 0.25
  flatulence: 0.28
  foul-smelling-stool: 0.12
  fussiness: 0.05
  hyperactive-bowel-sounds: 0.22
  lower-abdominal-pain: 0.15
  malaise: 0.1
  mucus-in-stool: 0.06
  nausea: 0.22
  nocturnal-diarrhea: 0.05
  pain-relieved-by-defecation: 0.15
  recent-antibiotics: 0.92
  sudden-onset: 0.22
  vaginal-candidiasis: 0.04
  vomiting: 0.05
  watery-diarrhea: 0.68
