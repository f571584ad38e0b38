# yaml-language-server: $schema=../../schema/disease.json
name: Amiodarone-induced thyrotoxicosis
synonyms: [amiodarone thyrotoxicosis, amiodarone-induced hyperthyroidism]
icd10cm: [E06.4]
expected: 0.000004
ages: {"<15": 0.01, 15-44: 0.2, 45-64: 1.2, 65+: 3}
usual_ages: {from: 42, to: 85}
sexes: {male: 2.5, female: 1}
urgency: urgent
course: acute
broader: hyperthyroidism
risks:
  known-atrial-fibrillation: 8
  known-heart-failure: 4
findings:
  agitation: 0.1
  amiodarone-use: 0.95
  anxiety: 0.22
  bilateral-leg-edema: 0.15
  chest-pain: 0.12
  course-days: 0.1
  course-months: 0.28
  course-weeks: 0.62
  diarrhea: 0.14
  ecg-atrial-fibrillation: 0.45
  exertional-dyspnea: 0.4
  fatigue: 0.55
  generalized-weakness: 0.3
  goiter: 0.25
  heat-intolerance: 0.32
  heterogeneous-thyroid: 0.35
  high-bnp: 0.3
  high-il-6: 0.25
  high-thyroid-hormone: 0.93
  high-transaminases: 0.2
  hypervascular-thyroid: 0.2
  insomnia: 0.2
  irregularly-irregular-pulse: 0.35
  irritability: 0.2
  low-grade-fever: 0.08
  low-radioiodine-uptake: 0.75
  low-tsh: 0.95
  muscle-weakness: 0.32
  palpitations: 0.48
  steroid-responsive: 0.45
  sweating: 0.3
  tachycardia: 0.42
  tender-thyroid: 0.04
  tremor: 0.38
  ventricular-arrhythmia: 0.08
  warm-moist-skin: 0.2
  weight-loss: 0.58
  weight-loss-despite-appetite: 0.18
