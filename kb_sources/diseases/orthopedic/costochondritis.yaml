# yaml-language-server: $schema=../../schema/disease.json
name: Costochondritis
synonyms:
  - chest wall syndrome
  - costosternal syndrome
  - Tietze syndrome
  - musculoskeletal chest pain
  - chest wall strain
mondo: MONDO:0001858
icd10cm: [M94.0, S29.01]
expected: 0.0015
ages: {"<15": 0.6, 15-44: 1.7, 45-64: 0.9, 65+: 0.4}
usual_ages: {from: 14, to: 63}
sexes: {male: 1, female: 1.7}
urgency: routine
course: acute
risks:
  known-fibromyalgia: 3
  lifting-injury: 6
  recent-respiratory-infection: 3
  strenuous-exercise: 5
findings:
  anxiety: 0.15
  arm-radiation: 0.08
  chest-pain: 0.95
  chest-pain-at-rest: 0.22
  chest-pain-radiating-to-arm-or-jaw: 0.06
  chest-pain-radiating-to-back: 0.08
  chest-pain-with-movement: 0.62
  chest-tightness: {rate: 0.284, source: NHAMCS 2016-2021 without 2019, n: 38}  # written as 0.14
  chest-wall-mass: 0.05
  chest-wall-tenderness: 0.9
  costochondral-tenderness: 0.72
  cough: 0.16
  course-days: 0.45
  course-hours: 0.28
  course-months: 0.08
  course-weeks: 0.19
  dyspnea: {rate: 0.347, source: NHAMCS 2016-2021 without 2019, n: 38}  # written as 0.12
  episodic-course: 0.2
  gradual-onset: 0.28
  local-tenderness: 0.35
  muscle-tenderness: 0.15
  nsaid-response: 0.32
  pain-on-changing-position: 0.3
  pain-waking-at-night: 0.08
  pain-worse-supine: 0.1
  palpitations: 0.05
  pleuritic-chest-pain: 0.55
  pressure-chest-pain: 0.12
  relief-with-rest: 0.2
  rib-pain: 0.3
  severe-chest-pain: 0.1
  shallow-breathing: 0.07
  sharp-chest-pain: 0.65
  shoulder-pain: 0.08
  substernal-chest-pain: 0.28
  sudden-onset: 0.2
  unilateral-chest-pain: 0.52
  upper-back-pain: 0.1
  worse-with-stress: 0.1
  worse-with-use: 0.32
