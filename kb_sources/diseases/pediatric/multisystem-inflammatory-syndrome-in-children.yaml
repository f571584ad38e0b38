# yaml-language-server: $schema=../../schema/disease.json
name: Multisystem inflammatory syndrome in children
synonyms: [MIS-C, PIMS-TS, pediatric inflammatory multisystem syndrome, multisystem inflammatory syndrome]
mondo: MONDO:0100163
icd10cm: [M35.81]
expected: 0.000015
ages: {"<15": 1, 15-44: 0.06, 45-64: 0.005, 65+: 0.002}
usual_ages: {from: 1.5, to: 16}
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
  abdominal-pain: 0.65
  abdominal-tenderness: 0.4
  anemia: 0.45
  anorexia: 0.45
  bilateral-red-eyes: 0.55
  cervical-lymphadenopathy: 0.25
  chest-pain: 0.12
  confusion: 0.12
  coronary-aneurysms: 0.15
  cough: 0.22
  course-days: 0.92
  course-hours: 0.04
  course-weeks: 0.04
  cracked-red-lips: 0.35
  diarrhea: 0.52
  dyspnea: 0.27
  echo-mitral-regurgitation: 0.3
  fatigue: 0.48
  fever: 0.95
  hand-foot-swelling: 0.27
  headache: 0.35
  high-bnp: 0.8
  high-creatinine: 0.22
  high-crp: 0.95
  high-d-dimer: 0.9
  high-esr: 0.8
  high-ferritin: 0.78
  high-fever: 0.78
  high-il-6: 0.8
  high-lactate: 0.35
  high-ldh: 0.5
  high-procalcitonin: 0.82
  high-transaminases: 0.45
  high-troponin: 0.58
  hypoalbuminemia: 0.65
  hyponatremia: 0.55
  hypotension: 0.5
  hypoxemia: 0.2
  ill-appearance: 0.5
  irritability: 0.22
  lethargy: 0.3
  leukocytosis: 0.45
  low-ejection-fraction: 0.42
  lymphopenia: 0.7
  maculopapular-rash: 0.42
  malaise: 0.45
  mesenteric-lymphadenopathy: 0.25
  myalgia: 0.3
  nausea: 0.4
  neck-pain: 0.17
  neutrophilia: 0.68
  pericardial-effusion: 0.25
  pleural-effusion: 0.22
  prolonged-pt: 0.3
  rash: 0.56
  rlq-pain: 0.15
  sars-cov-2-test: 0.78
  scarlatiniform-rash: 0.2
  shock: 0.38
  sore-throat: 0.2
  tachycardia: 0.85
  tachypnea: 0.45
  thrombocytopenia: 0.42
  vomiting: 0.6
