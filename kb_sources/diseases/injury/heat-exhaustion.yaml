# yaml-language-server: $schema=../../schema/disease.json
name: Heat exhaustion
synonyms:
  - heat prostration
  - heat illness
  - heat cramps
  - heat syncope
icd10cm: [T67.3, T67.5, T67.1, T67.2]
expected: 0.0004
ages: {"<15": 0.4, 15-44: 1.5, 45-64: 1, 65+: 0.9}
usual_ages: {from: 14, to: 78}
sexes: {male: 2.3, female: 1}
urgency: urgent
course: acute
causes:
  dehydration: 0.55
risks:
  athlete: 3
  diuretic-use: 1.6
  low-fluid-intake: 10
  strenuous-exercise: 20
  sun-exposure: 6
findings:
  anorexia: 0.17
  blurred-vision: 0.08
  chills: 0.08
  concentrated-urine: 0.42
  course-days: 0.06
  course-hours: 0.94
  dark-urine: 0.14
  dehydration: 0.58
  dizziness: 0.7
  dry-mouth: 0.3
  fatigue: 0.62
  fever: 0.42
  flushing: 0.18
  generalized-weakness: 0.7
  headache: 0.52
  heat-exposure: 0.94
  high-bun: 0.28
  high-ck: 0.28
  high-creatinine: 0.25
  hypokalemia: 0.12
  hyponatremia: 0.1
  hypotension: 0.12
  irritability: 0.1
  ketonuria: 0.14
  leukocytosis: 0.17
  low-grade-fever: 0.35
  malaise: 0.3
  muscle-cramps: 0.45
  myalgia: 0.2
  nausea: 0.6
  oliguria: 0.12
  orthostatic-hypotension: 0.28
  pallor: 0.2
  palpitations: 0.14
  paresthesia: 0.08
  polydipsia: 0.38
  presyncope: 0.35
  sweating: 0.68
  syncope: 0.2
  tachycardia: 0.58
  tachypnea: 0.17
  vomiting: 0.32
