# yaml-language-server: $schema=../../schema/disease.json
name: Salmonellosis
synonyms:
  - Salmonella gastroenteritis
  - nontyphoidal Salmonella infection
  - Salmonella enteritis
  - Salmonella food poisoning
mondo: MONDO:0000827
icd10cm: [A02]
expected: 0.00015
ages: {"<15": 2.2, 15-44: 0.8, 45-64: 0.8, 65+: 1}
usual_ages: {from: 0.6, to: 73}
urgency: urgent
course: acute
broader: infectious-gastroenteritis
risks:
  animal-contact: 2.5
  known-immunocompromise: 2
  known-sickle-cell: 4
  ppi-use: 1.6
  recent-travel: 3
  sick-contact: 2
  suspect-food: 15
  undercooked-poultry: 60
findings:
  abdominal-pain: 0.78
  abdominal-tenderness: 0.45
  anorexia: 0.48
  bloody-diarrhea: 0.28
  chills: 0.42
  colonic-wall-thickening: 0.25
  course-days: 0.61
  course-hours: 0.35
  course-weeks: 0.04
  crampy-abdominal-pain: 0.68
  dehydration: 0.4
  diarrhea: 0.93
  diffuse-abdominal-pain: 0.3
  dizziness: 0.14
  dry-mouth: 0.22
  fatigue: 0.35
  fecal-leukocytes: 0.55
  fecal-occult-blood: 0.38
  fever: 0.78
  generalized-weakness: 0.28
  gram-negative-rods: 0.15
  headache: 0.33
  high-bun: 0.2
  high-creatinine: 0.2
  high-crp: 0.82
  high-fever: 0.25
  high-transaminases: 0.12
  hyperactive-bowel-sounds: 0.28
  hypokalemia: 0.18
  hyponatremia: 0.2
  hypotension: 0.08
  left-shift: 0.3
  leukocytosis: 0.35
  low-bicarbonate: 0.15
  malaise: 0.52
  mesenteric-lymphadenopathy: 0.12
  mucus-in-stool: 0.2
  myalgia: 0.28
  nausea: 0.6
  positive-blood-culture: 0.1
  rlq-pain: 0.1
  salmonella: 0.95
  shared-meal-illness: 0.15
  stool-pathogen: 0.88
  sudden-onset: 0.48
  sweating: 0.14
  tachycardia: 0.42
  tenesmus: 0.1
  terminal-ileitis: 0.08
  vomiting: 0.48
  watery-diarrhea: 0.65
