# yaml-language-server: $schema=../../schema/disease.json
name: Epiglottitis
synonyms:
  - supraglottitis
  - acute epiglottitis
  - epiglottic abscess
  - acute supraglottitis
mondo: MONDO:0005753
icd10cm: [J05.1, J04.3]
expected: 0.000045
ages: {"<15": 0.5, 15-44: 1, 45-64: 1.4, 65+: 0.9}
usual_ages: {from: 3, to: 73}
sexes: {male: 1.7, female: 1}
urgency: emergency
course: acute
risks:
  known-diabetes: 2
  known-immunocompromise: 2.5
  recent-respiratory-infection: 2
  smoking: 1.6
  unvaccinated: 6
findings:
  acute-distress: 0.3
  agitation: 0.14
  anorexia: 0.3
  anterior-neck-tenderness: 0.48
  anxiety: 0.25
  cervical-lymphadenopathy: 0.35
  chest-retractions: 0.14
  chills: 0.25
  cough: 0.14
  course-days: 0.35
  course-hours: 0.64
  course-weeks: 0.01
  cyanosis: 0.04
  deep-neck-collection: 0.12
  dehydration: 0.12
  drooling: 0.45
  dysphagia: 0.75
  dyspnea: 0.45
  ear-pain: 0.14
  fatigue: 0.34
  fever: 0.75
  globus: 0.18
  group-a-streptococcus: 0.08
  haemophilus-or-moraxella: 0.18
  headache: 0.15
  high-crp: 0.85
  high-fever: 0.3
  hoarseness: 0.3
  hypoxemia: 0.12
  ill-appearance: 0.45
  irritability: 0.2
  laryngeal-edema: 0.72
  left-shift: 0.3
  leukocytosis: 0.78
  malaise: 0.35
  muffled-voice: 0.58
  myalgia: 0.12
  neck-pain: 0.25
  neutrophilia: 0.7
  odynophagia: 0.85
  pharyngeal-erythema: 0.32
  pneumococcus: 0.06
  poor-feeding: 0.15
  positive-blood-culture: 0.16
  rapid-progression: 0.55
  respiratory-distress: 0.32
  severe-sore-throat: 0.68
  sore-throat: 0.92
  stridor: 0.32
  sudden-onset: 0.35
  sweating: 0.14
  swollen-epiglottis: 0.93
  symptoms-worse-lying-down: 0.2
  tachycardia: 0.58
  tachypnea: 0.35
  tender-lymphadenopathy: 0.25
  tender-neck-swelling: 0.15
  throat-tightness: 0.28
  tripod-posture: 0.25
  uvular-edema: 0.12
