# yaml-language-server: $schema=../../schema/disease.json
# Its numbers are for patients of none of its subtypes, or whose subtype is not yet known.
name: Transfusion reaction
synonyms: [blood transfusion reaction, allergic transfusion reaction, adverse reaction to transfusion]
icd10cm: [T80.92]
expected: 0.0000068
ages: {"<15": 0.31, 15-44: 0.5, 45-64: 0.97, 65+: 2.2}
usual_ages: {from: 10, to: 92}
urgency: emergency
course: acute
risks:
  known-anemia: 1.8
  known-blood-cancer: 3.1
  known-heart-failure: 2.3
  known-kidney-disease: 1.8
  major-blood-loss: 1.3
  multiparity: 1.3
  on-dialysis: 1.9
  transfusion-dependence: 3.4
findings:
  agitation: 0.078
  anemia: 0.77
  angioedema: 0.08
  anxiety: 0.17
  back-pain: 0.06
  bibasilar-crackles: 0.08
  bilateral-infiltrates: 0.08
  blood-transfusion: 0.95
  chest-pain: 0.12
  chest-tightness: 0.097
  chills: 0.36
  cough: 0.1
  course-days: 0.07
  course-hours: 0.92
  cyanosis: 0.076
  dark-urine: 0.049
  dizziness: 0.16
  dyspnea: 0.25
  elevated-blood-pressure: 0.15
  fatigue: 0.25
  fever: 0.4
  flushing: 0.25
  headache: 0.13
  hemoglobinemia: 0.053
  hemoglobinuria: 0.053
  high-bnp: 0.1
  high-creatinine: 0.17
  high-ldh: 0.071
  high-tryptase: 0.05
  hypotension: 0.14
  hypoxemia: 0.15
  incompatible-crossmatch: 0.061
  jaundice: 0.04
  jugular-venous-distension: 0.04
  low-grade-fever: 0.16
  low-haptoglobin: 0.065
  malaise: 0.21
  myalgia: 0.058
  nausea: 0.15
  onset-during-transfusion: 0.91
  orthopnea: 0.04
  pallor: 0.33
  positive-coombs: 0.065
  pruritus: 0.4
  pulmonary-edema: 0.07
  rash: 0.48
  red-cell-alloantibodies: 0.06
  respiratory-distress: 0.1
  respiratory-failure: 0.04
  rigors: 0.2
  sudden-dyspnea: 0.12
  sudden-onset: 0.55
  sweating: 0.14
  symptoms-resolved: 0.45
  tachycardia: 0.57
  tachypnea: 0.25
  throat-tightness: 0.05
  thrombocytopenia: 0.19
  unconjugated-hyperbilirubinemia: 0.053
  urticaria: 0.4
  vomiting: 0.07
  wheezing: 0.1
