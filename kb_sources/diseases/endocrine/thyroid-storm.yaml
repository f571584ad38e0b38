# yaml-language-server: $schema=../../schema/disease.json
name: Thyroid storm
synonyms: [thyrotoxic crisis, thyroid crisis, thyrotoxic storm]
mondo: MONDO:0006996
icd10cm: [E05.01, E05.11, E05.21, E05.81, E05.91]
expected: 0.00003
ages: {"<15": 0.1, 15-44: 1.3, 45-64: 1.2, 65+: 0.6}
usual_ages: {from: 19, to: 73}
sexes: {male: 1, female: 3}
urgency: emergency
course: acute
broader: hyperthyroidism
causes:
  atrial-fibrillation: 0.35
risks:
  known-hyperthyroidism: 60
  medication-nonadherence: 8
  antithyroid-drug-use: 50
  recent-infection: 3
  recent-surgery: 2
  iodinated-contrast: 4
  amiodarone-use: 6
  postpartum: 3
findings:
  abdominal-pain: 0.25
  agitation: 0.58
  altered-mental-status: 0.65
  anorexia: 0.26
  anxiety: 0.42
  chest-pain: 0.18
  chills: 0.22
  coma: 0.08
  confusion: 0.48
  course-days: 0.48
  course-hours: 0.4
  course-weeks: 0.12
  dehydration: 0.3
  diarrhea: 0.42
  dyspnea: 0.48
  ecg-atrial-fibrillation: 0.36
  elevated-blood-pressure: 0.38
  fatigue: 0.4
  fever: 0.72
  flushing: 0.25
  generalized-weakness: 0.35
  goiter: 0.65
  headache: 0.14
  heat-intolerance: 0.38
  high-alkaline-phosphatase: 0.35
  high-bnp: 0.45
  high-fever: 0.38
  high-lactate: 0.28
  high-thyroid-hormone: 0.95
  high-transaminases: 0.48
  high-troponin: 0.22
  hyperbilirubinemia: 0.28
  hypercalcemia: 0.15
  hyperglycemia: 0.28
  hyperreflexia: 0.32
  hypervascular-thyroid: 0.65
  hypotension: 0.17
  insomnia: 0.25
  irregularly-irregular-pulse: 0.33
  irritability: 0.3
  jaundice: 0.14
  jugular-venous-distension: 0.2
  leg-edema: 0.22
  lethargy: 0.2
  leukocytosis: 0.32
  lid-lag: 0.27
  low-ejection-fraction: 0.25
  low-tsh: 0.95
  malaise: 0.36
  marked-tachycardia: 0.75
  myalgia: 0.12
  nausea: 0.42
  palpitations: 0.65
  prolonged-pt: 0.2
  proptosis: 0.32
  psychosis: 0.09
  pulmonary-edema: 0.22
  seizure: 0.04
  shock: 0.12
  sweating: 0.62
  tachycardia: 0.94
  tachypnea: 0.48
  thyroid-bruit: 0.2
  thyroid-peroxidase-antibody: 0.5
  tremor: 0.58
  tsh-receptor-antibody: 0.75
  vomiting: 0.42
  warm-moist-skin: 0.52
  weight-loss: 0.52
  wide-pulse-pressure: 0.32
