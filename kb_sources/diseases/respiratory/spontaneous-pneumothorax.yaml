# yaml-language-server: $schema=../../schema/disease.json
name: Spontaneous pneumothorax
synonyms:
  - collapsed lung
  - pneumothorax
  - primary spontaneous pneumothorax
  - secondary spontaneous pneumothorax
  - tension pneumothorax
icd10cm: [J93.1, J93.83, J93.9]
icd9cm: ["512.0", "512.8"]
urgency: emergency
course: acute
risks:
  cannabis-use: 2.3
  heavy-smoking: 2.8
  high-altitude: 3
  known-asthma: 1.5
  known-connective-tissue-disorder: 20
  known-copd: 5
  known-cystic-fibrosis: 25
  known-hiv: 3
  prior-tuberculosis: 3
  smoking: 2.3
  strenuous-exercise: 2
  tall-stature: 14
findings:
  acute-distress: 0.2
  anxiety: 0.2
  atelectasis: 0.2
  chest-pain: 0.985
  chest-pain-at-rest: 0.2
  chest-wall-deformity: 0.025
  course-days: 0.2
  course-hours: 0.985
  cyanosis: 0.025
  decreased-fremitus: 0.5
  dry-cough: 0.2
  dyspnea: 0.8
  dyspnea-at-rest: 0.2
  emphysema-on-imaging: 0.2
  exertional-dyspnea: 0.025
  hyperresonance: 0.8
  hypocapnia: 0.025
  hypotension: 0.2
  hypoxemia: 0.5
  jugular-venous-distension: 0.2
  marked-tachycardia: 0.2
  marked-tachypnea: 0.2
  pain-radiating-to-back: 0.025
  pleuritic-chest-pain: 0.8
  pneumomediastinum: 0.025
  pneumothorax-on-imaging: 0.985
  progressive-dyspnea: 0.025
  reduced-chest-expansion: 0.5
  respiratory-distress: 0.2
  respiratory-failure: 0.025
  severe-chest-pain: 0.2
  severe-hypoxemia: 0.025
  shallow-breathing: 0.025
  sharp-chest-pain: 0.8
  shock: 0.025
  shoulder-pain: 0.025
  subcutaneous-emphysema: 0.025
  sudden-chest-pain: 0.8
  sudden-dyspnea: 0.8
  sudden-onset: 0.8
  sweating: 0.025
  tachycardia: 0.5
  tachypnea: 0.8
  tall-thin-habitus: 0.5
  thin-habitus: 0.5
  tracheal-deviation: 0.2
  underweight: 0.025
  unilateral-chest-pain: 0.8
  unilateral-decreased-breath-sounds: 0.985
