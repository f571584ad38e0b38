# yaml-language-server: $schema=../../schema/disease.json
name: Shigellosis
synonyms:
  - bacillary dysentery
  - Shigella infection
  - Shigella dysentery
  - Shigella enteritis
  - bacterial dysentery
mondo: MONDO:0019345
icd10cm: [A03]
expected: 0.00004
ages: {"<15": 2.6, 15-44: 1.1, 45-64: 0.6, 65+: 0.3}
usual_ages: {from: 1.5, to: 56}
urgency: urgent
course: acute
broader: infectious-gastroenteritis
risks:
  daycare-contact: 6
  homeless-or-prison: 5
  recent-travel: 4
  sex-between-men: 10
  sick-contact: 4
  suspect-food: 5
  tropical-travel: 12
  untreated-water: 8
findings:
  anorexia: 0.48
  bloody-diarrhea: 0.58
  chills: 0.35
  colonic-wall-thickening: 0.3
  course-days: 0.55
  course-hours: 0.42
  course-weeks: 0.03
  crampy-abdominal-pain: 0.8
  dehydration: 0.32
  diarrhea: 0.95
  fatigue: 0.35
  fecal-leukocytes: 0.8
  fecal-occult-blood: 0.65
  fecal-urgency: 0.38
  fever: 0.78
  friable-colonic-mucosa: 0.25
  generalized-weakness: 0.25
  gram-negative-rods: 0.2
  headache: 0.27
  high-creatinine: 0.14
  high-crp: 0.82
  high-fever: 0.35
  hyperactive-bowel-sounds: 0.28
  hypokalemia: 0.18
  hyponatremia: 0.2
  hypotension: 0.07
  left-shift: 0.52
  lethargy: 0.12
  leukocytosis: 0.48
  llq-pain: 0.15
  lower-abdominal-pain: 0.42
  lower-abdominal-tenderness: 0.48
  malaise: 0.52
  mucus-in-stool: 0.58
  myalgia: 0.2
  nausea: 0.45
  rectal-pain: 0.12
  seizure: 0.05
  shigella: 0.93
  stool-pathogen: 0.88
  sudden-onset: 0.5
  sweating: 0.14
  tachycardia: 0.42
  tenesmus: 0.52
  vomiting: 0.36
  watery-diarrhea: 0.48
  hypoglycemia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
