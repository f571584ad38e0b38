# yaml-language-server: $schema=../../schema/disease.json
name: Multisystem inflammatory syndrome in children
synonyms: [MIS-C, PIMS-TS, pediatric inflammatory multisystem syndrome, multisystem inflammatory syndrome]
mondo: MONDO:0100163
icd10cm: [M35.81]
prior: 0.000015
ages: {"<15": 1, 15-44: 0.06, 45-64: 0.005, 65+: 0.002}
sexes: {male: 1.5, female: 1}
urgency: emergency
course: acute
causes:
  myocarditis: 0.35
risks:
  recent-covid: 60
  african-ancestry: 2
  obesity: 1.3
findings:
  fever: 0.95
  high-crp: 0.95
  course-days: 0.92
  high-d-dimer: 0.9
  tachycardia: 0.85
  high-procalcitonin: 0.82
  high-esr: 0.8
  high-bnp: 0.8
  high-il-6: 0.8
  high-fever: 0.78
  high-ferritin: 0.78
  sars-cov-2-test: 0.78
  lymphopenia: 0.7
  neutrophilia: 0.68
  abdominal-pain: 0.65
  hypoalbuminemia: 0.65
  vomiting: 0.6
  high-troponin: 0.58
  rash: 0.56
  bilateral-red-eyes: 0.55
  hyponatremia: 0.55
  diarrhea: 0.52
  hypotension: 0.5
  fatigue: 0.48
  tachypnea: 0.45
  anemia: 0.45
  high-transaminases: 0.45
  maculopapular-rash: 0.42
  thrombocytopenia: 0.42
  low-ejection-fraction: 0.42
  shock: 0.38
  cracked-red-lips: 0.35
  headache: 0.35
  lethargy: 0.3
  myalgia: 0.3
  hand-foot-swelling: 0.27
  dyspnea: 0.27
  cervical-lymphadenopathy: 0.25
  pericardial-effusion: 0.25
  high-creatinine: 0.22
  pleural-effusion: 0.22
  sore-throat: 0.2
  neck-pain: 0.17
  coronary-aneurysms: 0.15
  confusion: 0.12
  course-hours: 0.04
  course-weeks: 0.04
