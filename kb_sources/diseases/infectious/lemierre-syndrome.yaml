# yaml-language-server: $schema=../../schema/disease.json
name: Lemierre syndrome
synonyms:
  - Lemierre's disease
  - postanginal sepsis
  - septic thrombophlebitis of the internal jugular vein
  - necrobacillosis
mondo: MONDO:0015306
icd10cm: [I80.8]
expected: 0.000004
ages: {"<15": 0.6, 15-44: 2.6, 45-64: 0.3, 65+: 0.12}
usual_ages: {from: 14, to: 52}
sexes: {male: 1.4, female: 1}
urgency: emergency
course: acute
causes:
  sepsis: 0.55
risks:
  recent-dental-procedure: 3
  recent-respiratory-infection: 4
  recent-sore-throat: 35
findings:
  abdominal-pain: 0.15
  abscess-on-imaging: 0.3
  anaerobes: 0.75
  anorexia: 0.33
  bilateral-infiltrates: 0.3
  cavitating-nodules: 0.48
  cervical-lymphadenopathy: 0.45
  chills: 0.65
  cough: 0.38
  course-days: 0.8
  course-hours: 0.05
  course-weeks: 0.15
  deep-neck-collection: 0.25
  dysphagia: 0.28
  dyspnea: 0.45
  ear-pain: 0.12
  enlarged-tonsils: 0.35
  fatigue: 0.35
  feeding-vessel-nodules: 0.4
  fever: 0.93
  gram-negative-rods: 0.48
  headache: 0.25
  hemoptysis: 0.1
  high-creatinine: 0.25
  high-crp: 0.95
  high-d-dimer: 0.45
  high-fever: 0.55
  high-lactate: 0.3
  high-procalcitonin: 0.7
  high-transaminases: 0.32
  hyperbilirubinemia: 0.3
  hypotension: 0.28
  hypoxemia: 0.32
  ill-appearance: 0.6
  joint-pain: 0.14
  jugular-vein-thrombus: 0.92
  leukocytosis: 0.82
  malaise: 0.45
  multiple-lung-nodules: 0.62
  myalgia: 0.28
  nausea: 0.25
  neck-pain: 0.68
  neck-stiffness: 0.12
  neutrophilia: 0.75
  odynophagia: 0.42
  peritonsillar-bulge: 0.2
  pharyngeal-erythema: 0.5
  pleural-effusion: 0.38
  pleuritic-chest-pain: 0.42
  positive-blood-culture: 0.78
  rigors: 0.55
  shock: 0.15
  sore-throat: 0.8
  splenomegaly: 0.1
  sweating: 0.17
  tachycardia: 0.78
  tachypnea: 0.45
  tender-neck-swelling: 0.58
  thrombocytopenia: 0.48
  tonsillar-exudate: 0.3
  trismus: 0.15
  vomiting: 0.25
