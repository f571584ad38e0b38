# yaml-language-server: $schema=../../schema/disease.json
name: Infectious gastroenteritis
synonyms: [acute gastroenteritis, acute infectious diarrhea, bacterial gastroenteritis, food poisoning, gastroenteritis, infectious colitis, infectious diarrhea, traveler's diarrhea]
icd10cm: [A09, A04.0, A04.1, A04.2, A04.4, A04.8, A04.9, A05.9, K52.9]
icd9cm:
  - "003.0"
  - "004"
  - "005"
  - "008.0"
  - "008.42"
  - "008.43"
  - "008.49"
  - "008.5"
  - "008.6"
  - "008.8"
  - "009"
  - {code: "558.9", share: 0.5}
expected: 0.01
ages: {"<15": 2.4, 15-44: 1.1, 45-64: 0.6, 65+: 0.6}
usual_ages: {from: 1, to: 74}
urgency: routine
course: acute
causes:
  dehydration: 0.25
  hemolytic-uremic-syndrome: 0.001
  hypokalemia: 0.06
  prerenal-acute-kidney-injury: 0.05
  reactive-arthritis: 0.003
  sepsis: 0.005
risks:
  africa-travel: 5
  animal-contact: 1.4
  crowded-living: 2
  daycare-contact: 3
  nursing-home: 1.7
  raw-shellfish: 25
  recent-travel: 2.5
  sick-contact: 10
  suspect-food: 25
  tropical-travel: 7
  undercooked-beef: 25
  undercooked-poultry: 5
  unpasteurized-dairy: 3
  untreated-water: 12
findings:
  abdominal-pain: 0.75
  abdominal-tenderness: 0.42
  anorexia: 0.42
  bilious-vomiting: 0.03
  bloating: 0.22
  bloody-diarrhea: 0.08
  campylobacter: 0.06
  chills: 0.17
  colicky-pain: 0.2
  concentrated-urine: 0.2
  course-days: 0.42
  course-hours: 0.55
  course-weeks: 0.03
  crampy-abdominal-pain: 0.66
  decreased-activity: 0.1
  dehydration: 0.3
  diarrhea: 0.9
  diffuse-abdominal-pain: 0.32
  diffuse-abdominal-tenderness: 0.42
  dizziness: 0.17
  dry-mouth: 0.17
  enteric-virus: 0.25
  epigastric-pain: 0.14
  escherichia-coli: 0.04
  fatigue: 0.35
  fecal-leukocytes: 0.17
  fecal-occult-blood: 0.17
  fecal-urgency: 0.17
  fever: 0.42
  fewer-wet-diapers: 0.07
  flatulence: 0.12
  flu-like-illness: 0.08
  foul-smelling-stool: 0.1
  fussiness: 0.08
  generalized-weakness: 0.28
  gram-negative-rods: 0.08
  headache: 0.17
  high-bun: 0.17
  high-creatinine: 0.17
  high-crp: 0.17
  high-fever: {probability: 0.01, source: NHAMCS 2016-2021 without 2019, n: 624}  # written as 0.17
  hyperactive-bowel-sounds: 0.42
  hypokalemia: 0.17
  hyponatremia: 0.03
  hypotension: {probability: 0.01, source: NHAMCS 2016-2021 without 2019, n: 439}  # written as 0.03
  lethargy: 0.08
  leukocytosis: 0.17
  llq-pain: 0.04
  low-bicarbonate: 0.17
  low-grade-fever: 0.17
  lower-abdominal-pain: 0.18
  lower-abdominal-tenderness: 0.17
  malaise: 0.42
  mucus-in-stool: 0.1
  muscle-cramps: 0.06
  myalgia: 0.17
  nausea: 0.66
  neutrophilia: 0.17
  oliguria: 0.07
  orthostatic-hypotension: 0.17
  pain-relieved-by-defecation: 0.14
  periumbilical-pain: 0.17
  poor-feeding: 0.1
  retching: 0.18
  rlq-pain: 0.03
  salmonella: 0.03
  severe-abdominal-pain: 0.03
  shared-meal-illness: 0.12
  shigella: 0.02
  sore-throat: 0.06
  stool-pathogen: 0.42
  sudden-onset: 0.42
  sunken-fontanelle: 0.02
  sweating: 0.1
  tachycardia: {rate: 0.242, source: NHAMCS 2016-2021 without 2019, n: 426}  # written as 0.42
  tenesmus: 0.09
  vomiting: 0.66
  watery-diarrhea: 0.75
  weight-loss: 0.08
