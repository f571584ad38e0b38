# yaml-language-server: $schema=../../schema/disease.json
name: Shiga toxin-producing E. coli infection
synonyms:
  - STEC infection
  - E. coli O157 infection
  - enterohemorrhagic E. coli colitis
  - EHEC infection
  - hemorrhagic colitis
icd10cm: [A04.3]
expected: 0.00002
ages: {"<15": 2.6, 15-44: 0.8, 45-64: 0.6, 65+: 0.9}
usual_ages: {from: 1.3, to: 70}
urgency: urgent
course: acute
broader: infectious-gastroenteritis
causes:
  hemolytic-uremic-syndrome: 0.1
risks:
  daycare-contact: 3
  freshwater-exposure: 3
  livestock-contact: 10
  suspect-food: 10
  undercooked-beef: 90
  unpasteurized-dairy: 15
findings:
  abdominal-tenderness: 0.62
  anemia: 0.12
  anorexia: 0.45
  bloody-diarrhea: 0.82
  colonic-wall-thickening: 0.55
  course-days: 0.77
  course-hours: 0.2
  course-weeks: 0.03
  crampy-abdominal-pain: 0.88
  dehydration: 0.32
  diarrhea: 0.95
  escherichia-coli: 0.7
  fatigue: 0.42
  fecal-leukocytes: 0.45
  fecal-occult-blood: 0.82
  friable-colonic-mucosa: 0.25
  generalized-weakness: 0.19
  headache: 0.15
  hematochezia: 0.85
  high-creatinine: 0.15
  high-crp: 0.6
  high-ldh: 0.18
  hyponatremia: 0.15
  leukocytosis: 0.62
  low-grade-fever: 0.22
  lower-abdominal-pain: 0.32
  malaise: 0.35
  mucus-in-stool: 0.15
  nausea: 0.5
  neutrophilia: 0.5
  oliguria: 0.12
  painful-defecation: 0.2
  pallor: 0.15
  pericolic-fat-stranding: 0.25
  rlq-pain: 0.18
  schistocytes: 0.08
  severe-abdominal-pain: 0.42
  shiga-toxin: 0.93
  stool-pathogen: 0.82
  tachycardia: 0.3
  tenesmus: 0.18
  thrombocytopenia: 0.12
  thumbprinting: 0.17
  vomiting: 0.42
  watery-diarrhea: 0.52
