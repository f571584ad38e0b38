# yaml-language-server: $schema=../../schema/disease.json
name: Ischemic hepatitis
synonyms:
  - shock liver
  - hypoxic hepatitis
  - hypoxic liver injury
  - ischemic hepatopathy
icd10cm: [K72.0]
expected: 0.0001
ages: {"<15": 0.1, 15-44: 0.3, 45-64: 1, 65+: 3.3}
usual_ages: {from: 39, to: 87}
sexes: {male: 1.3, female: 1}
urgency: emergency
course: acute
risks:
  known-atrial-fibrillation: 3
  known-cardiomyopathy: 7
  known-copd: 2
  known-heart-failure: 9
  major-blood-loss: 12
  mechanical-ventilation: 12
  recent-hospitalization: 4
  recent-myocardial-infarction: 15
  recent-sepsis: 18
  vasopressor-use: 40
findings:
  acidemia: 0.42
  altered-mental-status: 0.24
  anorexia: 0.28
  asterixis: 0.07
  bilateral-leg-edema: 0.35
  cardiac-arrest: 0.16
  centrilobular-congestion: 0.72
  cool-extremities: 0.41
  course-days: 0.36
  course-hours: 0.62
  course-weeks: 0.02
  dilated-ivc: 0.42
  dizziness: 0.23
  dyspnea: 0.45
  ecg-atrial-fibrillation: 0.28
  extreme-transaminases: 0.88
  fatigue: 0.35
  generalized-weakness: 0.38
  hepatocyte-necrosis: 0.72
  hepatojugular-reflux: 0.2
  high-alkaline-phosphatase: 0.28
  high-ammonia: 0.28
  high-anion-gap: 0.5
  high-bnp: 0.62
  high-bun: 0.65
  high-ck: 0.35
  high-creatinine: 0.7
  high-d-dimer: 0.55
  high-ferritin: 0.5
  high-ggt: 0.42
  high-lactate: 0.75
  high-ldh: 0.93
  high-transaminases: 0.95
  high-troponin: 0.52
  hyperbilirubinemia: 0.55
  hyperkalemia: 0.28
  hypoglycemia: 0.14
  hypotension: 0.58
  hypoxemia: 0.48
  jaundice: 0.2
  jugular-venous-distension: 0.4
  leukocytosis: 0.52
  low-bicarbonate: 0.31
  low-ejection-fraction: 0.52
  marked-ldh: 0.8
  marked-transaminases: 0.95
  multiorgan-failure: 0.35
  nausea: 0.3
  oliguria: 0.31
  pallor: 0.24
  prolonged-pt: 0.72
  pulmonary-edema: 0.28
  recent-hypotension: 0.75
  ruq-pain: 0.25
  shock: 0.51
  sweating: 0.27
  tachycardia: 0.54
  tachypnea: 0.44
  tender-hepatomegaly: 0.3
  thready-pulse: 0.24
  thrombocytopenia: 0.42
  vomiting: 0.2
