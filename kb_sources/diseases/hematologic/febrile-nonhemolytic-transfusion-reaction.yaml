# yaml-language-server: $schema=../../schema/disease.json
name: Febrile nonhemolytic transfusion reaction
synonyms: [FNHTR, febrile transfusion reaction, nonhemolytic febrile reaction]
icd10cm: [R50.84]
expected: 0.00002
ages: {"<15": 0.5, 15-44: 0.7, 45-64: 1.2, 65+: 1.8}
usual_ages: {from: 10, to: 85}
urgency: urgent
course: acute
broader: transfusion-reaction
risks:
  transfusion-dependence: 20
  known-blood-cancer: 10
  multiparity: 2
findings:
  anemia: 0.75
  anorexia: 0.06
  anxiety: 0.1
  blood-transfusion: 0.95
  chills: 0.72
  course-days: 0.03
  course-hours: 0.95
  dizziness: 0.15
  dyspnea: 0.08
  elevated-blood-pressure: 0.18
  exertional-dyspnea: 0.05
  fatigue: 0.3
  fever: 0.88
  flushing: 0.16
  headache: 0.22
  low-grade-fever: 0.4
  malaise: 0.38
  myalgia: 0.12
  nausea: 0.15
  onset-during-transfusion: 0.93
  pallor: 0.3
  rigors: 0.4
  sudden-onset: 0.55
  sweating: 0.1
  symptoms-resolved: 0.55
  tachycardia: 0.45
  tachypnea: 0.12
  thrombocytopenia: 0.35
  vomiting: 0.07
