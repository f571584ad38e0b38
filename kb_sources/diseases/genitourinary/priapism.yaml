# yaml-language-server: $schema=../../schema/disease.json
name: Priapism
synonyms:
  - ischemic priapism
  - low-flow priapism
  - stuttering priapism
  - high-flow priapism
  - prolonged erection
mondo: MONDO:0004745
icd10cm: [N48.3]
expected: 0.00006
ages: {"<15": 0.35, 15-44: 1.8, 45-64: 1.1, 65+: 0.25}
usual_ages: {from: 10, to: 62}
sex: male
urgency: emergency
course: acute
risks:
  african-ancestry: 3
  antipsychotic-use: 7
  cocaine-use: 8
  known-blood-cancer: 5
  known-sickle-cell: 120
  known-spinal-cord-injury: 5
  pde5-inhibitor-use: 20
  pelvic-trauma: 25
  prostate-drug-use: 2
  ssri-use: 3
findings:
  acute-distress: 0.38
  anemia: 0.24
  anxiety: 0.38
  cocaine-screen: 0.08
  course-days: 0.09
  course-hours: 0.9
  course-weeks: 0.01
  dysuria: 0.06
  elevated-blood-pressure: 0.28
  episodic-course: 0.27
  erectile-dysfunction: 0.12
  extreme-leukocytosis: 0.03
  hemoglobin-s: 0.2
  high-ldh: 0.2
  ischemic-cavernous-gas: 0.8
  leukocytosis: 0.22
  local-tenderness: 0.48
  pain-waking-at-night: 0.24
  penile-pain: 0.85
  penile-swelling: 0.42
  perineal-pain: 0.11
  priapism: 0.95
  reticulocytosis: 0.2
  rigid-corpora: 0.82
  severe-pain: 0.48
  sickle-cells: 0.15
  splenomegaly: 0.04
  sudden-onset: 0.58
  sweating: 0.1
  tachycardia: 0.3
  urinary-retention: 0.08
  voiding-difficulty: 0.17
