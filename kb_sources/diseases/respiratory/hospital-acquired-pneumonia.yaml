# yaml-language-server: $schema=../../schema/disease.json
name: Hospital-acquired pneumonia
synonyms:
  - nosocomial pneumonia
  - ventilator-associated pneumonia
  - VAP
  - healthcare-associated pneumonia
  - postoperative pneumonia
icd10cm: [J95.851]
expected: 0.0015
ages: {"<15": 0.12, 15-44: 0.25, 45-64: 1, 65+: 3.8}
usual_ages: {from: 38, to: 90}
sexes: {male: 1.5, female: 1}
urgency: emergency
course: acute
broader: pneumonia
causes:
  acute-respiratory-distress-syndrome: 0.08
  sepsis: 0.28
risks:
  aspiration-risk: 5
  central-venous-catheter: 6
  feeding-tube: 12
  general-anesthesia: 5
  immobility: 5
  known-copd: 2.5
  known-immunocompromise: 2.5
  mechanical-ventilation: 50
  nursing-home: 4
  ppi-use: 1.6
  prior-stroke: 2.5
  recent-antibiotics: 4
  recent-surgery: 7
findings:
  altered-mental-status: 0.32
  anemia: 0.45
  anorexia: 0.37
  atelectasis: 0.3
  bacteria-isolated: 0.55
  bilateral-infiltrates: 0.42
  chest-dullness: 0.25
  chills: 0.37
  coarse-crackles: 0.42
  confusion: 0.25
  consolidation-signs: 0.25
  copious-sputum: 0.32
  cough: 0.65
  course-days: 0.5
  course-hours: 0.45
  course-weeks: 0.05
  crackles: 0.65
  decreased-breath-sounds: 0.45
  dependent-segment-opacity: 0.35
  dyspnea: 0.7
  escherichia-coli: 0.1
  fatigue: 0.37
  fever: 0.74
  focal-crackles: 0.45
  generalized-weakness: 0.3
  gram-negative-rods: 0.52
  gram-positive-rods: 0.02
  ground-glass-opacities: 0.3
  headache: 0.05
  high-creatinine: 0.25
  high-crp: 0.85
  high-esr: 0.5
  high-fever: 0.3
  high-lactate: 0.28
  high-procalcitonin: 0.7
  hypoalbuminemia: 0.48
  hypotension: 0.2
  hypothermia: 0.04
  hypoxemia: 0.75
  klebsiella: 0.17
  left-shift: 0.42
  lethargy: 0.2
  leukocytosis: 0.69
  leukopenia: 0.06
  lobar-consolidation: 0.6
  lung-cavity: 0.04
  malaise: 0.46
  myalgia: 0.06
  neutrophilia: 0.64
  other-enterobacterales: 0.2
  pleural-effusion: 0.32
  pleuritic-chest-pain: 0.14
  positive-blood-culture: 0.13
  positive-sputum-culture: 0.68
  productive-cough: 0.65
  pseudomonas: 0.2
  pulmonary-infiltrate: 0.93
  purulent-sputum: 0.65
  recent-hospitalization: 0.92
  respiratory-distress: 0.38
  respiratory-failure: 0.35
  rhonchi: 0.4
  shock: 0.1
  staphylococcus-aureus: 0.22
  sweating: 0.13
  tachycardia: 0.51
  tachypnea: 0.68
