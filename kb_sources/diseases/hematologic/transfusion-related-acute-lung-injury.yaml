# yaml-language-server: $schema=../../schema/disease.json
name: Transfusion-related acute lung injury
synonyms: [TRALI, transfusion-related lung injury, pulmonary leukoagglutinin reaction]
icd10cm: [J95.84]
expected: 0.000003
ages: {"<15": 0.3, 15-44: 0.8, 45-64: 1.2, 65+: 1.7}
usual_ages: {from: 18, to: 83}
urgency: emergency
course: acute
broader: transfusion-reaction
risks:
  recent-surgery: 6
  mechanical-ventilation: 8
  recent-sepsis: 6
  known-blood-cancer: 6
  known-liver-disease: 3
  major-blood-loss: 15
findings:
  acidemia: 0.3
  agitation: 0.14
  anemia: 0.7
  anxiety: 0.17
  bibasilar-crackles: 0.68
  bilateral-infiltrates: 0.93
  blood-transfusion: 0.95
  chest-tightness: 0.15
  chills: 0.2
  cough: 0.28
  course-days: 0.04
  course-hours: 0.95
  cyanosis: 0.25
  decreased-breath-sounds: 0.25
  dizziness: 0.17
  dyspnea: 0.88
  fatigue: 0.15
  fever: 0.42
  frothy-sputum: 0.35
  ground-glass-opacities: 0.45
  high-aa-gradient: 0.85
  high-lactate: 0.25
  hypercapnia: 0.17
  hypotension: 0.42
  hypoxemia: 0.95
  leukopenia: 0.25
  malaise: 0.21
  neutropenia: 0.17
  onset-during-transfusion: 0.92
  pallor: 0.32
  pulmonary-edema: 0.72
  refractory-hypoxemia: 0.45
  respiratory-distress: 0.75
  respiratory-failure: 0.6
  rigors: 0.12
  severe-hypoxemia: 0.68
  shock: 0.17
  sudden-dyspnea: 0.72
  sweating: 0.14
  tachycardia: 0.75
  tachypnea: 0.85
  thrombocytopenia: 0.3
  wheezing: 0.08
