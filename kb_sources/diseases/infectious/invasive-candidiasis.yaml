# yaml-language-server: $schema=../../schema/disease.json
name: Invasive candidiasis
synonyms:
  - candidemia
  - disseminated candidiasis
  - systemic candidiasis
  - Candida bloodstream infection
  - hepatosplenic candidiasis
mondo: MONDO:0044067
icd10cm: [B37.7]
expected: 0.00005
ages: {"<15": 0.6, 15-44: 0.5, 45-64: 1.2, 65+: 2}
usual_ages: {from: 15, to: 84}
urgency: emergency
course: acute
causes:
  sepsis: 0.45
  endophthalmitis: 0.04
risks:
  central-venous-catheter: 50
  chemotherapy: 6
  corticosteroid-use: 3
  injection-drug-use: 7
  known-diabetes: 2
  known-immunocompromise: 5
  mechanical-ventilation: 15
  on-dialysis: 7
  parenteral-nutrition: 60
  recent-antibiotics: 9
  recent-hospitalization: 8
  recent-surgery: 5
findings:
  abdominal-pain: 0.22
  altered-mental-status: 0.28
  anemia: 0.58
  anorexia: 0.3
  antibiotic-failure: 0.65
  back-pain: 0.07
  beta-d-glucan: 0.78
  blurred-vision: 0.07
  candida: 0.93
  candidemia: 0.8
  catheter-culture: 0.32
  chills: 0.38
  chorioretinitis: 0.13
  course-days: 0.55
  course-hours: 0.3
  course-months: 0.02
  course-weeks: 0.13
  dyspnea: 0.18
  fatigue: 0.3
  fever: 0.85
  floaters: 0.04
  fungal-hyphae: 0.12
  headache: 0.17
  hepatosplenic-microabscesses: 0.08
  high-alkaline-phosphatase: 0.28
  high-creatinine: 0.35
  high-crp: 0.9
  high-lactate: 0.3
  high-procalcitonin: 0.35
  high-transaminases: 0.25
  hypoalbuminemia: 0.55
  hypotension: 0.35
  ill-appearance: 0.45
  intra-abdominal-collection: 0.12
  leukocytosis: 0.5
  malaise: 0.35
  multiorgan-failure: 0.15
  myalgia: 0.1
  nausea: 0.15
  neutropenia: 0.17
  oral-thrush: 0.14
  pallor: 0.26
  papules: 0.08
  positive-blood-culture: 0.78
  prolonged-fever: 0.3
  pyuria: 0.18
  shock: 0.23
  sweating: 0.15
  tachycardia: 0.65
  tachypnea: 0.38
  thrombocytopenia: 0.38
  valve-vegetation: 0.06
  vitreous-cells: 0.05
