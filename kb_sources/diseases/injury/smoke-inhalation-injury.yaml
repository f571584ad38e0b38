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
  acidemia: 0.18
  anxiety: 0.25
  bilateral-infiltrates: 0.14
  bilateral-red-eyes: 0.22
  black-sputum: 0.4
  burn-wound: 0.35
  carbon-monoxide-source: 0.45
  chest-pain: 0.16
  chest-tightness: 0.28
  coma: 0.06
  confusion: 0.15
  cough: 0.75
  course-days: 0.06
  course-hours: 0.94
  crackles: 0.18
  dizziness: 0.22
  dry-cough: 0.3
  dyspnea: 0.68
  eye-irritation: 0.3
  facial-swelling: 0.1
  headache: 0.35
  heat-contact: 0.35
  high-carboxyhemoglobin: 0.45
  high-cyanide-level: 0.04
  high-lactate: 0.22
  hoarseness: 0.35
  hypoxemia: 0.3
  lacrimation: 0.2
  laryngeal-edema: 0.18
  lethargy: 0.12
  leukocytosis: 0.25
  nausea: 0.2
  odynophagia: 0.12
  pharyngeal-erythema: 0.28
  productive-cough: 0.45
  respiratory-distress: 0.25
  respiratory-failure: 0.15
  rhonchi: 0.18
  smoke-inhalation: 0.95
  sore-throat: 0.42
  stridor: 0.1
  syncope: 0.08
  tachycardia: 0.45
  tachypnea: 0.45
  vomiting: 0.08
  wheezing: 0.3
