# yaml-language-server: $schema=../../schema/disease.json
name: Altitude sickness
synonyms:
  - acute mountain sickness
  - high-altitude pulmonary edema
  - high-altitude cerebral edema
  - HAPE
  - HACE
  - high-altitude illness
mondo: MONDO:0006625
icd10cm: [T70.2]
expected: 0.00001
ages: {"<15": 0.5, 15-44: 1.6, 45-64: 1.1, 65+: 0.4}
usual_ages: {from: 17, to: 65}
sexes: {male: 1.4, female: 1}
urgency: urgent
course: acute
findings:
  alkalemia: 0.28
  anorexia: 0.48
  ataxia: 0.14
  bilateral-infiltrates: 0.22
  blurred-vision: 0.05
  cerebral-edema: 0.07
  chest-tightness: 0.16
  coma: 0.03
  confusion: 0.14
  cough: 0.32
  course-days: 0.36
  course-hours: 0.62
  course-weeks: 0.02
  crackles: 0.25
  cyanosis: 0.15
  dizziness: 0.52
  dyspnea: 0.52
  dyspnea-at-rest: 0.25
  edema: 0.1
  exertional-dyspnea: 0.48
  facial-swelling: 0.06
  fatigue: 0.68
  frothy-sputum: 0.1
  generalized-weakness: 0.35
  ground-glass-opacities: 0.15
  headache: 0.85
  hemoptysis: 0.05
  high-altitude: 0.95
  hypocapnia: 0.35
  hypoxemia: 0.52
  insomnia: 0.5
  lethargy: 0.14
  leukocytosis: 0.2
  low-grade-fever: 0.12
  malaise: 0.4
  nausea: 0.58
  orthopnea: 0.08
  palpitations: 0.17
  papilledema: 0.04
  pulmonary-edema: 0.25
  pulmonary-hypertension: 0.14
  recent-ascent: 0.88
  retinal-hemorrhages: 0.08
  tachycardia: 0.52
  tachypnea: 0.38
  throbbing-headache: 0.25
  vomiting: 0.28
