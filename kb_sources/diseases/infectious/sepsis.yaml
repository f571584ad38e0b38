# yaml-language-server: $schema=../../schema/disease.json
name: Sepsis
synonyms: [blood poisoning, septic shock, septicaemia, septicemia, severe sepsis, urosepsis, sepsis from urinary tract infection]
mondo: MONDO:1040015
icd10cm: [A40, A41, R65.2]
icd9cm: ["038"]
expected: 0.01
ages: {"<15": 0.4, 15-44: 0.35, 45-64: 1, 65+: 3.7}
usual_ages: {from: 22, to: 91}
urgency: emergency
course: acute
causes:
  acute-respiratory-distress-syndrome: 0.07
  acute-tubular-necrosis: 0.2
  atrial-fibrillation: 0.08
  delirium: 0.25
  disseminated-intravascular-coagulation: 0.08
  ischemic-hepatitis: 0.03
  prerenal-acute-kidney-injury: 0.22
risks:
  central-venous-catheter: 12
  chemotherapy: 5
  feeding-tube: 3
  frailty: 3
  injection-drug-use: 3
  known-cancer: 2.2
  known-cirrhosis: 4
  known-diabetes: 1.6
  known-immunocompromise: 4
  mechanical-ventilation: 4
  nursing-home: 6
  on-dialysis: 7
  prior-splenectomy: 5
  recent-hospitalization: 4
  recent-infection: 3
  recent-surgery: 3
  urinary-catheter: 10
findings:
  abdominal-pain: 0.17
  acidemia: 0.17
  acute-confusion: 0.35
  altered-mental-status: 0.42
  anorexia: 0.3
  bacteria-isolated: 0.55
  bacteriuria: 0.17
  chills: 0.42
  cloudy-urine: 0.1
  confusion: 0.42
  cool-extremities: 0.17
  cough: 0.17
  course-days: 0.39
  course-hours: 0.58
  course-weeks: 0.03
  crackles: 0.17
  dehydration: 0.17
  delayed-capillary-refill: 0.17
  diarrhea: 0.1
  dizziness: 0.18
  dyspnea: 0.42
  dysuria: 0.17
  escherichia-coli: 0.2
  fatigue: 0.35
  fever: 0.66
  generalized-weakness: 0.42
  gram-negative-rods: 0.2
  gram-positive-cocci: 0.17
  high-anion-gap: 0.42
  high-bun: 0.42
  high-creatinine: 0.42
  high-crp: 0.9
  high-fever: {rate: 0.0591, source: NHAMCS 2016-2021 without 2019, n: 307}  # written as 0.42
  high-lactate: 0.66
  high-procalcitonin: 0.66
  high-transaminases: 0.17
  hyperbilirubinemia: 0.17
  hypoglycemia: 0.03
  hypotension: {rate: 0.148, source: NHAMCS 2016-2021 without 2019, n: 317}  # written as 0.48
  hypothermia: {rate: 0.0148, source: NHAMCS 2016-2021 without 2019, n: 307}  # written as 0.17
  hypoxemia: {rate: 0.21, source: NHAMCS 2016-2021 without 2019, n: 308}  # written as 0.42
  ill-appearance: 0.66
  klebsiella: 0.07
  left-shift: 0.42
  lethargy: 0.42
  leukocytosis: 0.66
  leukopenia: 0.09
  low-bicarbonate: 0.42
  malaise: 0.42
  marked-leukocytosis: 0.17
  marked-tachycardia: {rate: 0.1, source: NHAMCS 2016-2021 without 2019, n: 310}  # written as 0.42
  mottled-skin: 0.17
  multiorgan-failure: 0.17
  myalgia: 0.14
  nausea: 0.25
  neutrophilia: 0.66
  oliguria: 0.42
  pneumococcus: 0.05
  poor-feeding: 0.04
  positive-blood-culture: 0.42
  productive-cough: 0.17
  prolonged-pt: 0.17
  pseudomonas: 0.04
  pulmonary-infiltrate: 0.17
  pyuria: 0.17
  rapid-progression: 0.2
  respiratory-distress: 0.17
  respiratory-failure: 0.17
  rigors: 0.22
  shock: 0.3
  skin-erythema: 0.08
  staphylococcus-aureus: 0.1
  sweating: 0.22
  tachycardia: {rate: 0.574, source: NHAMCS 2016-2021 without 2019, n: 310}  # written as 0.82
  tachypnea: {rate: 0.429, source: NHAMCS 2016-2021 without 2019, n: 308}  # written as 0.66
  thrombocytopenia: 0.17
  toxic-granulation: 0.17
  very-high-lactate: 0.08
  vomiting: 0.17
  warm-shock-skin: 0.17
