# yaml-language-server: $schema=../../schema/disease.json
name: Hypothermia
synonyms:
  - accidental hypothermia
  - environmental hypothermia
  - cold exposure hypothermia
  - severe hypothermia
icd10cm: [T68]
expected: 0.0001
ages: {"<15": 0.4, 15-44: 0.6, 45-64: 1, 65+: 2.8}
usual_ages: {from: 18, to: 91}
sexes: {male: 1.7, female: 1}
urgency: emergency
course: acute
causes:
  frostbite: 0.1
  rhabdomyolysis: 0.15
risks:
  alcohol-binge: 8
  antipsychotic-use: 2.5
  crush-injury: 25
  frailty: 4
  heavy-alcohol-use: 5
  homeless-or-prison: 12
  known-dementia: 4
  known-hypothyroidism: 1.8
  submersion: 100
findings:
  acidemia: 0.42
  altered-mental-status: 0.78
  apathy: 0.12
  ataxia: 0.25
  bradycardia: 0.58
  bradypnea: 0.32
  cardiac-arrest: 0.1
  chills: 0.42
  cold-exposure: 0.82
  coma: 0.22
  confusion: 0.52
  cool-extremities: 0.75
  course-days: 0.06
  course-hours: 0.94
  cyanosis: 0.2
  dehydration: 0.2
  dysarthria: 0.28
  ecg-atrial-fibrillation: 0.2
  ecg-av-block: 0.14
  ecg-junctional-rhythm: 0.1
  ecg-long-qt: 0.38
  ecg-osborn-waves: 0.52
  ecg-ventricular-fibrillation: 0.05
  ecg-wide-qrs: 0.16
  fall: 0.25
  fatigue: 0.22
  frozen-skin: 0.1
  gait-disturbance: 0.2
  generalized-rigidity: 0.18
  generalized-weakness: 0.3
  hand-clumsiness: 0.15
  high-ck: 0.4
  high-creatinine: 0.28
  high-ethanol-level: 0.25
  high-lactate: 0.42
  high-pancreatic-enzymes: 0.17
  high-transaminases: 0.25
  hyperglycemia: 0.22
  hyperkalemia: 0.14
  hypoglycemia: 0.15
  hypokalemia: 0.17
  hyporeflexia: 0.28
  hypotension: 0.38
  hypothermia: 0.95
  hypoxemia: 0.22
  lethargy: 0.52
  leukocytosis: 0.25
  mydriasis: 0.14
  pallor: 0.42
  prolonged-pt: 0.2
  prolonged-ptt: 0.2
  pulmonary-infiltrate: 0.14
  shallow-breathing: 0.15
  sluggish-pupils: 0.22
  thready-pulse: 0.22
  thrombocytopenia: 0.2
