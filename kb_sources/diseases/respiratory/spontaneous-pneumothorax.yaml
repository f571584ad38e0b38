# yaml-language-server: $schema=../../schema/disease.json
name: Spontaneous pneumothorax
synonyms: [primary spontaneous pneumothorax, secondary spontaneous pneumothorax]
icd10cm: [J93.1, J93.83, J93.9]
icd9cm: ["512.0", "512.8"]
expected: 0.00035
ages: {"<15": 0.15, 15-44: 1.7, 45-64: 0.6, 65+: 0.9}
usual_ages: {from: 16, to: 72}
sexes: {male: 3.5, female: 1}
urgency: emergency
course: acute
broader: pneumothorax
causes:
  tension-pneumothorax: 0.03
risks:
  cannabis-use: 2.3
  heavy-smoking: 2.8
  high-altitude: 3
  known-asthma: 1.5
  known-connective-tissue-disorder: 20
  known-copd: 5
  known-cystic-fibrosis: 25
  known-hiv: 3
  known-interstitial-lung-disease: 4
  prior-pneumothorax: 100
  prior-tuberculosis: 3
  smoking: 2.3
  strenuous-exercise: 2
  tall-stature: 14
  vaping: 2
findings:
  acute-distress: 0.17
  anxiety: 0.17
  atelectasis: 0.17
  catamenial-symptoms: 0.02
  chest-pain: 0.92
  chest-pain-at-rest: 0.45
  chest-pain-radiating-to-back: 0.12
  chest-pain-with-movement: 0.1
  chest-tightness: 0.2
  chest-wall-deformity: 0.03
  course-days: 0.2
  course-hours: 0.78
  course-weeks: 0.02
  cyanosis: 0.03
  decreased-fremitus: 0.42
  dry-cough: 0.2
  dyspnea: 0.66
  dyspnea-at-rest: 0.17
  emphysema-on-imaging: 0.17
  exercise-intolerance: 0.12
  exertional-dyspnea: 0.3
  hyperresonance: 0.5
  hypocapnia: 0.03
  hypotension: 0.04
  hypoxemia: 0.22
  jugular-venous-distension: 0.04
  lung-cysts: 0.22
  marfanoid-habitus: 0.05
  marked-tachycardia: 0.05
  marked-tachypnea: 0.07
  pain-radiating-to-back: 0.14
  pain-radiating-to-right-shoulder: 0.06
  palpitations: 0.1
  persistent-air-leak: 0.1
  pleuritic-chest-pain: 0.78
  pneumomediastinum: 0.03
  pneumothorax-on-imaging: 0.95
  progressive-dyspnea: 0.03
  reduced-chest-expansion: 0.42
  respiratory-distress: 0.17
  respiratory-failure: 0.03
  rib-pain: 0.07
  severe-chest-pain: 0.17
  severe-hypoxemia: 0.03
  shallow-breathing: 0.15
  sharp-chest-pain: 0.66
  shock: 0.03
  shoulder-pain: 0.2
  subcutaneous-emphysema: 0.03
  sudden-chest-pain: 0.66
  sudden-dyspnea: 0.66
  sudden-onset: 0.8
  sweating: 0.03
  tachycardia: 0.32
  tachypnea: 0.45
  tall-thin-habitus: 0.42
  thin-habitus: 0.42
  tracheal-deviation: 0.07
  underweight: 0.03
  unilateral-chest-pain: 0.66
  unilateral-decreased-breath-sounds: 0.78
  unilateral-hyperlucent-lung: 0.35
  upper-back-pain: 0.15
