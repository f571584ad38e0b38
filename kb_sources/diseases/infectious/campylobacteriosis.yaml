# yaml-language-server: $schema=../../schema/disease.json
name: Campylobacteriosis
synonyms:
  - Campylobacter enteritis
  - Campylobacter gastroenteritis
  - Campylobacter jejuni infection
  - Campylobacter colitis
mondo: MONDO:0005688
icd10cm: [A04.5]
expected: 0.00025
ages: {"<15": 1.1, 15-44: 1.1, 45-64: 1, 65+: 1}
usual_ages: {from: 1.5, to: 75}
urgency: urgent
course: acute
broader: infectious-gastroenteritis
risks:
  animal-contact: 2
  ppi-use: 1.8
  recent-travel: 3
  suspect-food: 12
  undercooked-poultry: 60
  unpasteurized-dairy: 12
  untreated-water: 4
findings:
  abdominal-pain: 0.85
  abdominal-tenderness: 0.5
  anorexia: 0.45
  bloody-diarrhea: 0.4
  campylobacter: 0.93
  chills: 0.35
  colonic-wall-thickening: 0.3
  course-days: 0.7
  course-hours: 0.25
  course-weeks: 0.05
  crampy-abdominal-pain: 0.72
  dehydration: 0.28
  diarrhea: 0.95
  diffuse-abdominal-pain: 0.25
  dizziness: 0.1
  fatigue: 0.45
  fecal-leukocytes: 0.62
  fecal-occult-blood: 0.5
  fecal-urgency: 0.25
  fever: 0.7
  generalized-weakness: 0.2
  headache: 0.38
  high-creatinine: 0.12
  high-crp: 0.82
  high-fever: 0.2
  hyperactive-bowel-sounds: 0.25
  hypokalemia: 0.14
  joint-pain: 0.08
  leukocytosis: 0.38
  lower-abdominal-pain: 0.3
  malaise: 0.55
  mesenteric-lymphadenopathy: 0.12
  mucus-in-stool: 0.22
  myalgia: 0.32
  nausea: 0.5
  neutrophilia: 0.4
  periumbilical-pain: 0.25
  positive-blood-culture: 0.03
  rlq-pain: 0.15
  rlq-tenderness: 0.14
  stool-pathogen: 0.9
  sudden-onset: 0.4
  sweating: 0.13
  tachycardia: 0.3
  tenesmus: 0.18
  terminal-ileitis: 0.1
  vomiting: 0.25
  watery-diarrhea: 0.6
  weight-loss: 0.12
