# yaml-language-server: $schema=../../schema/disease.json
name: Catheter-related bloodstream infection
synonyms:
  - central line infection
  - CLABSI
  - CRBSI
  - line sepsis
  - central line-associated bloodstream infection
  - infected port
icd10cm: [T80.211]
expected: 0.0003
ages: {"<15": 0.6, 15-44: 0.7, 45-64: 1.3, 65+: 1.4}
usual_ages: {from: 12, to: 82}
urgency: emergency
course: acute
causes:
  sepsis: 0.35
  infective-endocarditis: 0.04
risks:
  chemotherapy: 12
  known-cancer: 4
  known-diabetes: 1.6
  known-immunocompromise: 3
  on-dialysis: 35
  parenteral-nutrition: 40
  recent-hospitalization: 5
findings:
  altered-mental-status: 0.17
  anemia: 0.5
  anorexia: 0.32
  bacteria-isolated: 0.55
  candidemia: 0.09
  catheter-culture: 0.72
  catheter-site-inflammation: 0.32
  central-venous-catheter: 0.95
  chills: 0.62
  coagulase-negative-staphylococci: 0.32
  confusion: 0.14
  course-days: 0.35
  course-hours: 0.62
  course-weeks: 0.03
  dyspnea: 0.14
  fatigue: 0.35
  fever: 0.9
  generalized-weakness: 0.28
  gram-negative-rods: 0.25
  gram-positive-cocci: 0.6
  gram-positive-rods: 0.02
  headache: 0.12
  high-creatinine: 0.25
  high-crp: 0.88
  high-fever: 0.38
  high-lactate: 0.28
  high-procalcitonin: 0.7
  hypotension: 0.25
  ill-appearance: 0.35
  jugular-vein-thrombus: 0.04
  klebsiella: 0.08
  left-shift: 0.35
  leukocytosis: 0.55
  local-tenderness: 0.2
  malaise: 0.5
  myalgia: 0.14
  nausea: 0.22
  neutropenia: 0.12
  neutrophilia: 0.5
  other-enterobacterales: 0.07
  positive-blood-culture: 0.95
  pseudomonas: 0.06
  rigors: 0.48
  shock: 0.1
  skin-erythema: 0.25
  staphylococcus-aureus: 0.25
  sudden-onset: 0.4
  sweating: 0.15
  tachycardia: 0.65
  tachypnea: 0.28
  thrombocytopenia: 0.22
  valve-vegetation: 0.04
  viridans-or-enterococcus: 0.1
  vomiting: 0.14
  wound-pus: 0.15
