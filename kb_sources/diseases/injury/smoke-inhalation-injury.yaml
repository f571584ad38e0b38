# yaml-language-server: $schema=../../schema/disease.json
name: Smoke inhalation injury
synonyms: [smoke inhalation, inhalation injury, inhalational burn]
icd10cm: [J70.5, T59.81]
expected: 0.00006
ages: {"<15": 0.6, 15-44: 1.1, 45-64: 1.1, 65+: 1}
usual_ages: {from: 5, to: 78}
sexes: {male: 1.4, female: 1}
urgency: emergency
course: acute
findings:
  black-sputum: 0.4
  burn-wound: 0.35
  chest-tightness: 0.28
  confusion: 0.15
  cough: 0.75
  course-days: 0.06
  course-hours: 0.94
  dizziness: 0.22
  dyspnea: 0.68
  eye-irritation: 0.3
  headache: 0.35
  high-carboxyhemoglobin: 0.45
  high-lactate: 0.22
  hoarseness: 0.35
  hypoxemia: 0.3
  laryngeal-edema: 0.18
  smoke-inhalation: 0.95
  sore-throat: 0.42
  stridor: 0.1
  tachycardia: 0.45
  tachypnea: 0.45
  wheezing: 0.3
