# yaml-language-server: $schema=../../schema/disease.json
name: Clostridioides difficile colitis
synonyms:
  - antibiotic-associated colitis
  - C diff
  - C. difficile infection
  - Clostridioides difficile infection
  - Clostridium difficile colitis
  - pseudomembranous colitis
mondo: MONDO:0000705
icd10cm: [A04.7]
icd9cm: ["008.45"]
urgency: urgent
course: acute
causes:
  sepsis: 0.07
  toxic-megacolon: 0.02
risks:
  beta-lactam-use: 18
  chemotherapy: 3
  clindamycin-use: 45
  fluoroquinolone-use: 20
  known-immunocompromise: 2.5
  known-inflammatory-bowel-disease: 4
  nursing-home: 6
  ppi-use: 2
  recent-antibiotics: 12
  recent-hospitalization: 8
  recent-infection: 1.5
  recent-surgery: 1.5
findings:
  abdominal-distension: 0.2
  abdominal-guarding: 0.025
  abdominal-pain: 0.8
  abdominal-tenderness: 0.8
  altered-mental-status: 0.025
  anorexia: 0.5
  bloating: 0.2
  bloody-diarrhea: 0.025
  chills: 0.025
  clostridioides-test: 0.985
  colonic-pseudomembranes: 0.5
  colonic-wall-thickening: 0.5
  course-days: 0.8
  course-hours: 0.2
  course-weeks: 0.2
  crampy-abdominal-pain: 0.5
  decreased-bowel-sounds: 0.025
  dehydration: 0.5
  diarrhea: 0.985
  diffuse-abdominal-pain: 0.2
  diffuse-abdominal-tenderness: 0.5
  dilated-colon: 0.025
  fatigue: 0.2
  fecal-incontinence: 0.025
  fecal-leukocytes: 0.5
  fecal-occult-blood: 0.2
  fecal-urgency: 0.2
  fever: 0.5
  foul-smelling-stool: 0.5
  friable-colonic-mucosa: 0.025
  generalized-weakness: 0.2
  high-bun: 0.2
  high-creatinine: 0.2
  high-crp: 0.5
  high-fever: 0.025
  high-lactate: 0.025
  hyperactive-bowel-sounds: 0.2
  hypoalbuminemia: 0.5
  hypokalemia: 0.2
  hypotension: 0.025
  ill-appearance: 0.2
  left-shift: 0.2
  leukocytosis: 0.8
  low-bicarbonate: 0.025
  low-grade-fever: 0.2
  lower-abdominal-pain: 0.5
  lower-abdominal-tenderness: 0.5
  malaise: 0.5
  marked-leukocytosis: 0.2
  mucus-in-stool: 0.2
  nausea: 0.5
  neutrophilia: 0.5
  orthostatic-hypotension: 0.025
  rebound-tenderness: 0.025
  recent-diarrheal-illness: 0.025
  tachycardia: 0.5
  tenesmus: 0.025
  thumbprinting: 0.025
  tympanitic-abdomen: 0.025
  vomiting: 0.2
  watery-diarrhea: 0.8
