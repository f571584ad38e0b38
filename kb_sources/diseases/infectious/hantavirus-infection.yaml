# yaml-language-server: $schema=../../schema/disease.json
name: Hantavirus infection
synonyms:
  - hantavirus pulmonary syndrome
  - hemorrhagic fever with renal syndrome
  - nephropathia epidemica
  - Sin Nombre virus infection
  - Puumala virus infection
mondo: MONDO:0005780
icd10cm: [B33.4, A98.5]
expected: 0.0000015
ages: {"<15": 0.2, 15-44: 1.4, 45-64: 1.3, 65+: 0.5}
usual_ages: {from: 17, to: 66}
sexes: {male: 2, female: 1}
urgency: emergency
course: acute
risks:
  outdoor-exposure: 5
  rodent-exposure: 200
  rural-residence: 6
  southwestern-us: 10
findings:
  abdominal-pain: 0.48
  anorexia: 0.35
  atypical-lymphocytes: 0.4
  back-pain: 0.42
  bilateral-infiltrates: 0.4
  bilateral-red-eyes: 0.18
  blurred-vision: 0.17
  chills: 0.58
  cough: 0.38
  course-days: 0.85
  course-hours: 0.12
  course-weeks: 0.03
  crackles: 0.25
  diarrhea: 0.28
  dizziness: 0.25
  dyspnea: 0.45
  enlarged-kidneys: 0.15
  erythrocytosis: 0.35
  fatigue: 0.55
  fever: 0.95
  flank-pain: 0.25
  flu-like-illness: 0.35
  flushing: 0.17
  generalized-weakness: 0.25
  hantavirus-test: 0.95
  headache: 0.68
  high-bun: 0.5
  high-creatinine: 0.62
  high-crp: 0.8
  high-fever: 0.5
  high-lactate: 0.25
  high-ldh: 0.65
  high-transaminases: 0.58
  hypoalbuminemia: 0.4
  hyponatremia: 0.4
  hypotension: 0.38
  hypoxemia: 0.4
  joint-pain: 0.2
  left-shift: 0.45
  leukocytosis: 0.62
  malaise: 0.6
  microscopic-hematuria: 0.45
  myalgia: 0.75
  nausea: 0.6
  oliguria: 0.4
  petechiae: 0.18
  pleural-effusion: 0.28
  polyuria: 0.15
  prolonged-ptt: 0.25
  proteinuria: 0.62
  pulmonary-edema: 0.3
  rapid-progression: 0.3
  respiratory-failure: 0.28
  shock: 0.2
  subconjunctival-blood: 0.08
  sweating: 0.17
  tachycardia: 0.55
  tachypnea: 0.42
  thrombocytopenia: 0.9
  vomiting: 0.52
