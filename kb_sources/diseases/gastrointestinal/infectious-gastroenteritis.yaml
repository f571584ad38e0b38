# yaml-language-server: $schema=../../schema/disease.json
name: Infectious gastroenteritis
synonyms:
  - acute gastroenteritis
  - bacterial gastroenteritis
  - food poisoning
  - gastroenteritis
  - infectious diarrhea
  - traveler's diarrhea
  - viral gastroenteritis
icd10cm: [A09, A04.0, A04.1, A04.2, A04.3, A04.4, A04.6, A04.8, A04.9, A05.9, K52.9]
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
urgency: routine
course: acute
causes:
  hemolytic-uremic-syndrome: 0.001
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
  untreated-water: 12
findings:
  abdominal-pain: 0.8
  abdominal-tenderness: 0.5
  anorexia: 0.5
  bilious-vomiting: 0.025
  bloating: 0.2
  bloody-diarrhea: 0.2
  chills: 0.2
  colonic-wall-thickening: 0.025
  course-days: 0.8
  course-hours: 0.5
  course-weeks: 0.025
  crampy-abdominal-pain: 0.8
  dehydration: 0.5
  delayed-capillary-refill: 0.025
  diarrhea: 0.8
  diffuse-abdominal-pain: 0.2
  diffuse-abdominal-tenderness: 0.5
  dizziness: 0.2
  dry-mouth: 0.2
  fatigue: 0.2
  fecal-leukocytes: 0.2
  fecal-occult-blood: 0.2
  fecal-urgency: 0.2
  fever: 0.5
  flatulence: 0.025
  flu-like-illness: 0.025
  foul-smelling-stool: 0.025
  generalized-weakness: 0.2
  gram-negative-rods: 0.2
  headache: 0.2
  high-bun: 0.2
  high-creatinine: 0.2
  high-crp: 0.2
  high-fever: 0.2
  hyperactive-bowel-sounds: 0.5
  hypernatremia: 0.025
  hypochloremia: 0.025
  hypokalemia: 0.2
  hyponatremia: 0.025
  hypotension: 0.025
  left-shift: 0.025
  lethargy: 0.025
  leukocytosis: 0.2
  low-bicarbonate: 0.2
  low-grade-fever: 0.2
  lower-abdominal-tenderness: 0.2
  malaise: 0.5
  mucus-in-stool: 0.2
  muscle-cramps: 0.025
  myalgia: 0.2
  nausea: 0.8
  neutrophilia: 0.2
  oliguria: 0.025
  orthostatic-hypotension: 0.2
  periumbilical-pain: 0.2
  periumbilical-tenderness: 0.025
  retching: 0.025
  rlq-pain: 0.025
  rlq-tenderness: 0.025
  salmonella: 0.025
  severe-abdominal-pain: 0.025
  stool-pathogen: 0.5
  sudden-onset: 0.5
  tachycardia: 0.5
  tenesmus: 0.2
  vomiting: 0.8
  watery-diarrhea: 0.8
  weight-loss: 0.025
