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
prior: 0.0000012
ages: {"<15": 1.3, 15-44: 1.1, 45-64: 1, 65+: 0.6}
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
  burning-pain: 0.2
  cough: 0.17
  course-days: 0.18
  course-hours: 0.07
  course-months: 0.4
  course-weeks: 0.35
  distal-paresthesia: 0.4
  drooling: 0.25
  dyspnea: 0.14
  edema: 0.12
  elevated-blood-pressure: 0.3
  emotional-lability: 0.35
  fatigue: 0.58
  gum-swelling: 0.3
  headache: 0.42
  high-mercury-level: 0.95
  insomnia: 0.45
  intention-tremor: 0.35
  irritability: 0.52
  memory-loss: 0.32
  mercury-exposure: 0.8
  muscle-weakness: 0.27
  myalgia: 0.3
  perioral-paresthesia: 0.14
  peripheral-vision-loss: 0.1
  personality-change: 0.3
  poor-concentration: 0.3
  proteinuria: 0.32
  social-withdrawal: 0.17
  sweating: 0.35
  tachycardia: 0.3
  tremor: 0.58
  weight-loss: 0.32
