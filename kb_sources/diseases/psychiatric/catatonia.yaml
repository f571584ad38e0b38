# yaml-language-server: $schema=../../schema/disease.json
name: Catatonia
synonyms:
  - catatonic syndrome
  - catatonic stupor
  - malignant catatonia
  - catatonic state
mondo: MONDO:0800105
icd10cm: [F06.1, F20.2]
expected: 0.00004
ages: {"<15": 0.15, 15-44: 1.4, 45-64: 1.2, 65+: 1}
usual_ages: {from: 15, to: 73}
urgency: urgent
course: acute
risks:
  antipsychotic-use: 6
  benzodiazepine-cessation: 25
  known-autism: 8
  known-bipolar-or-psychosis: 30
  known-depression: 4
  medication-nonadherence: 3
  prior-psychiatric-admission: 20
findings:
  agitation: 0.25
  altered-mental-status: 0.55
  anorexia: 0.35
  anxiety: 0.22
  apathy: 0.3
  autonomic-instability: 0.12
  bradykinesia: 0.35
  catatonic-signs: 0.85
  course-days: 0.55
  course-hours: 0.18
  course-months: 0.05
  course-weeks: 0.22
  dehydration: 0.28
  delusions: 0.25
  depressed-mood: 0.3
  disorganized-behavior: 0.22
  drooling: 0.08
  dysphagia: 0.12
  echolalia: 0.28
  eeg-slowing: 0.14
  elevated-blood-pressure: 0.17
  facial-spasm: 0.2
  fever: 0.12
  flat-affect: 0.48
  food-restriction: 0.45
  gait-disturbance: 0.2
  generalized-rigidity: 0.42
  hallucinations: 0.2
  high-ck: 0.32
  high-d-dimer: 0.2
  hypernatremia: 0.08
  immobility: 0.42
  increased-tone: 0.5
  insomnia: 0.22
  lethargy: 0.25
  leukocytosis: 0.14
  lorazepam-response: 0.72
  loss-of-independence: 0.32
  low-serum-iron: 0.2
  mutism: 0.82
  personality-change: 0.35
  psychomotor-retardation: 0.62
  psychosis: 0.35
  social-withdrawal: 0.52
  staring-spells: 0.62
  stereotypies: 0.28
  sweating: 0.14
  tachycardia: 0.28
  urinary-incontinence: 0.15
  urinary-retention: 0.1
  weight-loss: 0.2
