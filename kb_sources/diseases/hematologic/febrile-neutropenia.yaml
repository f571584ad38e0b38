# yaml-language-server: $schema=../../schema/disease.json
name: Febrile neutropenia
synonyms: [neutropenic fever, neutropenic sepsis, fever with neutropenia, chemotherapy-induced febrile neutropenia]
icd10cm: [D70.1]
prior: 0.0006
ages: {"<15": 0.6, 15-44: 0.5, 45-64: 1.4, 65+: 1.8}
urgency: emergency
course: acute
causes:
  sepsis: 0.25
  neutropenic-enterocolitis: 0.04
risks:
  known-blood-cancer: 40
  central-venous-catheter: 25
  prior-stem-cell-transplant: 25
  known-breast-cancer: 8
  growth-factor-use: 40
findings:
  abdominal-pain: 0.15
  anemia: 0.75
  anorexia: 0.35
  chemotherapy: 0.9
  chills: 0.5
  cough: 0.25
  course-days: 0.24
  course-hours: 0.75
  course-weeks: 0.01
  diarrhea: 0.22
  dyspnea: 0.12
  dysuria: 0.06
  fatigue: 0.6
  fever: 0.95
  gram-negative-rods: 0.14
  gram-positive-cocci: 0.12
  hair-loss: 0.3
  headache: 0.12
  high-crp: 0.85
  high-fever: 0.35
  high-lactate: 0.15
  high-procalcitonin: 0.35
  hypotension: 0.15
  known-cancer: 0.92
  leukopenia: 0.93
  malaise: 0.5
  mouth-pain: 0.22
  myalgia: 0.15
  nausea: 0.28
  neutropenia: 0.95
  oral-ulcers: 0.3
  pallor: 0.35
  pancytopenia: 0.5
  positive-blood-culture: 0.22
  pulmonary-infiltrate: 0.14
  rectal-pain: 0.05
  rigors: 0.25
  severe-neutropenia: 0.88
  sore-throat: 0.2
  tachycardia: 0.62
  tachypnea: 0.22
  thrombocytopenia: 0.65
  vomiting: 0.15
