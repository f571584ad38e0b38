# yaml-language-server: $schema=../../schema/disease.json
name: Neutropenic enterocolitis
synonyms:
  - typhlitis
  - neutropenic colitis
  - ileocecal syndrome
  - cecitis
icd10cm: [K52.89]
expected: 0.00002
ages: {"<15": 1.3, 15-44: 0.8, 45-64: 1.2, 65+: 1.1}
usual_ages: {from: 6, to: 72}
sexes: {male: 1.1, female: 1}
urgency: emergency
course: acute
causes:
  febrile-neutropenia: 0.8
  intestinal-perforation: 0.07
  sepsis: 0.45
risks:
  central-venous-catheter: 12
  growth-factor-use: 15
  known-blood-cancer: 70
  known-cancer: 9
  known-immunocompromise: 12
  prior-stem-cell-transplant: 60
findings:
  abdominal-distension: 0.5
  abdominal-guarding: 0.28
  abdominal-pain: 0.92
  anemia: 0.8
  anorexia: 0.48
  bloating: 0.3
  bloody-diarrhea: 0.2
  bowel-perforation-seen: 0.05
  chemotherapy: 0.88
  chills: 0.38
  colonic-wall-thickening: 0.85
  course-days: 0.48
  course-hours: 0.5
  course-weeks: 0.02
  crampy-abdominal-pain: 0.35
  decreased-bowel-sounds: 0.32
  diarrhea: 0.68
  diffuse-abdominal-pain: 0.3
  dilated-small-bowel: 0.22
  dizziness: 0.16
  escherichia-coli: 0.15
  exertional-dyspnea: 0.2
  fatigue: 0.45
  fever: 0.92
  generalized-weakness: 0.2
  gram-negative-rods: 0.28
  headache: 0.18
  hematochezia: 0.22
  high-crp: 0.92
  high-fever: 0.48
  high-lactate: 0.28
  high-procalcitonin: 0.62
  hypoalbuminemia: 0.48
  hypokalemia: 0.32
  hyponatremia: 0.28
  hypotension: 0.28
  ileocecal-thickening: 0.88
  ill-appearance: 0.52
  ischemic-bowel: 0.08
  leukopenia: 0.92
  malaise: 0.45
  myalgia: 0.15
  nausea: 0.58
  neutropenia: 0.95
  oral-ulcers: 0.35
  pallor: 0.4
  pancytopenia: 0.62
  pelvic-free-fluid: 0.35
  pericolic-fat-stranding: 0.62
  pneumatosis-intestinalis: 0.18
  pneumoperitoneum: 0.05
  positive-blood-culture: 0.38
  rebound-tenderness: 0.28
  rlq-mass: 0.09
  rlq-pain: 0.62
  rlq-tenderness: 0.68
  severe-neutropenia: 0.88
  shock: 0.17
  sweating: 0.17
  tachycardia: 0.72
  tachypnea: 0.3
  terminal-ileitis: 0.38
  thrombocytopenia: 0.82
  vomiting: 0.45
  watery-diarrhea: 0.48
