# yaml-language-server: $schema=../../schema/disease.json
name: Parapneumonic effusion
synonyms: [simple parapneumonic effusion, pneumonia with pleural effusion, parapneumonic pleurisy]
icd10cm: [J91.8]
expected: 0.00008
ages: {"<15": 0.8, 15-44: 0.6, 45-64: 1.1, 65+: 2}
usual_ages: {from: 4, to: 85}
sexes: {male: 1.5, female: 1}
urgency: urgent
course: acute
broader: pleural-effusion
risks:
  recent-pneumonia: 15
findings:
  anorexia: 0.25
  antibiotic-failure: 0.2
  atelectasis: 0.3
  chest-dullness: 0.6
  chest-tightness: 0.18
  chills: 0.3
  cough: 0.78
  course-days: 0.65
  course-hours: 0.1
  course-months: 0.02
  course-weeks: 0.23
  crackles: 0.45
  decreased-breath-sounds: 0.7
  decreased-fremitus: 0.3
  dry-cough: 0.25
  dyspnea: 0.7
  exertional-dyspnea: 0.35
  exudative-effusion: 0.88
  fatigue: 0.3
  fever: 0.78
  free-flowing-effusion: 0.75
  headache: 0.16
  high-crp: 0.88
  high-procalcitonin: 0.3
  hypoalbuminemia: 0.25
  hypoxemia: 0.45
  leukocytosis: 0.7
  lobar-consolidation: 0.7
  loculated-effusion: 0.15
  malaise: 0.35
  myalgia: 0.12
  neutrophilia: 0.55
  orthopnea: 0.12
  pleural-effusion: 0.95
  pleural-rub: 0.08
  pleuritic-chest-pain: 0.6
  pneumococcus: 0.12
  productive-cough: 0.45
  purulent-sputum: 0.25
  sharp-chest-pain: 0.35
  sweating: 0.14
  tachycardia: 0.45
  tachypnea: 0.45
  unilateral-chest-pain: 0.45
  unilateral-decreased-breath-sounds: 0.58
