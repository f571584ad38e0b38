# yaml-language-server: $schema=../../schema/disease.json
name: Thyroid storm
synonyms: [thyrotoxic crisis, thyroid crisis, thyrotoxic storm]
mondo: MONDO:0006996
icd10cm: [E05.01, E05.11, E05.21, E05.81, E05.91]
prior: 0.00003
ages: {"<15": 0.1, 15-44: 1.3, 45-64: 1.2, 65+: 0.6}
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
  low-tsh: 0.95
  high-thyroid-hormone: 0.95
  tachycardia: 0.94
  marked-tachycardia: 0.75
  tsh-receptor-antibody: 0.75
  fever: 0.72
  altered-mental-status: 0.65
  palpitations: 0.65
  goiter: 0.65
  sweating: 0.62
  agitation: 0.58
  tremor: 0.58
  weight-loss: 0.52
  warm-moist-skin: 0.52
  course-days: 0.48
  confusion: 0.48
  dyspnea: 0.48
  tachypnea: 0.48
  high-transaminases: 0.48
  anxiety: 0.42
  nausea: 0.42
  vomiting: 0.42
  diarrhea: 0.42
  course-hours: 0.4
  high-fever: 0.38
  heat-intolerance: 0.38
  elevated-blood-pressure: 0.38
  ecg-atrial-fibrillation: 0.36
  proptosis: 0.32
  hyperreflexia: 0.32
  wide-pulse-pressure: 0.32
  leukocytosis: 0.32
  hyperbilirubinemia: 0.28
  hyperglycemia: 0.28
  lid-lag: 0.27
  abdominal-pain: 0.25
  low-ejection-fraction: 0.25
  pulmonary-edema: 0.22
  leg-edema: 0.22
  thyroid-bruit: 0.2
  jaundice: 0.14
  course-weeks: 0.12
  psychosis: 0.09
  coma: 0.08
  seizure: 0.04
