# yaml-language-server: $schema=../../schema/disease.json
name: Atelectasis
synonyms:
  - lung collapse
  - lobar collapse
  - postoperative atelectasis
  - mucus plugging
  - middle lobe syndrome
icd10cm: [J98.11]
expected: 0.0003
ages: {"<15": 0.5, 15-44: 0.5, 45-64: 1.1, 65+: 2.2}
usual_ages: {from: 20, to: 85}
urgency: urgent
course: acute
risks:
  chest-trauma: 5
  general-anesthesia: 18
  immobility: 4
  known-asthma: 1.5
  known-copd: 2
  known-neuromuscular-disease: 8
  mechanical-ventilation: 12
  obesity: 1.6
  opioid-use: 2.5
  recent-hospitalization: 4
  recent-surgery: 15
  smoking: 1.6
findings:
  anxiety: 0.08
  atelectasis: 0.95
  bibasilar-crackles: 0.25
  chest-dullness: 0.4
  chest-pain: 0.14
  consolidation-signs: 0.12
  cough: 0.38
  course-days: 0.33
  course-hours: 0.52
  course-months: 0.05
  course-weeks: 0.1
  crackles: 0.42
  cyanosis: 0.05
  decreased-breath-sounds: 0.72
  decreased-fremitus: 0.2
  dependent-segment-opacity: 0.35
  dry-cough: 0.15
  dyspnea: 0.58
  elevated-hemidiaphragm: 0.42
  endobronchial-lesion: 0.07
  exertional-dyspnea: 0.15
  fatigue: 0.2
  high-aa-gradient: 0.52
  hypoxemia: 0.58
  incidental-presentation: 0.28
  leukocytosis: 0.18
  lobar-consolidation: 0.3
  localized-wheeze: 0.07
  low-grade-fever: 0.22
  mucoid-impaction: 0.25
  pleural-effusion: 0.2
  pleuritic-chest-pain: 0.08
  productive-cough: 0.2
  pulmonary-infiltrate: 0.45
  reduced-chest-expansion: 0.32
  respiratory-distress: 0.15
  rhonchi: 0.14
  shallow-breathing: 0.38
  sudden-dyspnea: 0.12
  tachycardia: 0.32
  tachypnea: 0.45
  tracheal-deviation: 0.18
  unilateral-decreased-breath-sounds: 0.48
  weak-cough: 0.28
