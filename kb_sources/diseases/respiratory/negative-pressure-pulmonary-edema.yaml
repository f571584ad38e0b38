# yaml-language-server: $schema=../../schema/disease.json
name: Negative pressure pulmonary edema
synonyms: [postobstructive pulmonary edema, negative pressure pulmonary oedema, laryngospasm-induced pulmonary edema]
icd10cm: [J95.89]
expected: 0.0000015
ages: {"<15": 0.7, 15-44: 2, 45-64: 0.6, 65+: 0.25}
usual_ages: {from: 6, to: 66}
sexes: {male: 2.3, female: 1}
urgency: emergency
course: acute
causes:
  acute-respiratory-failure: 0.62
risks:
  athlete: 2
  known-sleep-apnea: 4
findings:
  agitation: 0.27
  alveolar-hemorrhage: 0.13
  bilateral-infiltrates: 0.8
  chest-retractions: 0.27
  cough: 0.32
  course-days: 0.05
  course-hours: 0.95
  crackles: 0.75
  cyanosis: 0.22
  elevated-blood-pressure: 0.25
  frothy-sputum: 0.75
  general-anesthesia: 0.85
  ground-glass-opacities: 0.48
  hemoptysis: 0.38
  hypercapnia: 0.27
  hypoxemia: 0.93
  mechanical-ventilation: 0.42
  postextubation-obstruction: 0.75
  pulmonary-edema: 0.88
  recent-surgery: 0.82
  respiratory-distress: 0.65
  severe-hypoxemia: 0.52
  stridor: 0.38
  sudden-dyspnea: 0.55
  symptoms-resolved: 0.4
  tachycardia: 0.58
  tachypnea: 0.6
  wheezing: 0.15
