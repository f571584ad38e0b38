# yaml-language-server: $schema=../../schema/disease.json
name: Mercury poisoning
synonyms:
  - mercury toxicity
  - mercurialism
  - acrodynia
  - Minamata disease
  - mercury vapor poisoning
mondo: MONDO:0018020
icd10cm: [T56.1]
expected: 0.0000012
ages: {"<15": 1.3, 15-44: 1.1, 45-64: 1, 65+: 0.6}
usual_ages: {from: 4, to: 66}
urgency: urgent
course: chronic
risks:
  ayurvedic-remedy: 80
  dark-fish-meal: 15
  dust-fume-exposure: 7
findings:
  abdominal-pain: 0.18
  acral-desquamation: 0.2
  acral-rash: 0.22
  altered-taste: 0.28
  anorexia: 0.38
  anxiety: 0.32
  ataxia: 0.22
  bilateral-infiltrates: 0.08
  burning-pain: 0.2
  cough: 0.17
  course-days: 0.18
  course-hours: 0.07
  course-months: 0.4
  course-weeks: 0.35
  depressed-mood: 0.25
  diarrhea: 0.12
  distal-paresthesia: 0.4
  dizziness: 0.17
  drooling: 0.25
  dysarthria: 0.1
  dyspnea: 0.14
  edema: 0.12
  elevated-blood-pressure: 0.3
  emotional-lability: 0.35
  fatigue: 0.58
  fever: 0.14
  gait-disturbance: 0.2
  generalized-weakness: 0.26
  gum-swelling: 0.3
  hair-loss: 0.1
  headache: 0.42
  hearing-loss: 0.07
  high-creatinine: 0.12
  high-mercury-level: 0.95
  high-metanephrines: 0.1
  insomnia: 0.45
  intention-tremor: 0.35
  irritability: 0.52
  malaise: 0.2
  membranous-pattern: 0.08
  memory-loss: 0.32
  mercury-exposure: 0.8
  muscle-weakness: 0.27
  myalgia: 0.3
  nausea: 0.2
  nephrotic-proteinuria: 0.12
  perioral-paresthesia: 0.14
  peripheral-vision-loss: 0.1
  personality-change: 0.3
  photophobia: 0.1
  poor-concentration: 0.3
  proteinuria: 0.32
  pruritus: 0.17
  social-withdrawal: 0.17
  sweating: 0.35
  tachycardia: 0.3
  tremor: 0.58
  vomiting: 0.14
  weight-loss: 0.32
  confusion: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  cyclical-vomiting: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  dystonia: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hypokalemia: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hypotension: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  recurrent-abdominal-pain: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  respiratory-distress: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  respiratory-failure: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  seizure: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
