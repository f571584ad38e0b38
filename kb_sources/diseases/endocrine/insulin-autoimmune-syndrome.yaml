# yaml-language-server: $schema=../../schema/disease.json
name: Insulin autoimmune syndrome
synonyms: [Hirata disease, autoimmune hypoglycemia, insulin autoantibody syndrome]
mondo: MONDO:0018465
icd10cm: [E16.1]
expected: 0.0000005
ages: {"<15": 0.1, 15-44: 0.6, 45-64: 1.4, 65+: 2}
usual_ages: {from: 27, to: 82}
urgency: urgent
course: relapsing
broader: hypoglycemia
risks:
  antithyroid-drug-use: 40
  asian-ancestry: 5
  herbal-supplement-use: 5
findings:
  abnormal-glucose-tolerance: 0.4
  anxiety: 0.3
  blurred-vision: 0.15
  coma: 0.1
  confusion: 0.4
  course-days: 0.25
  course-hours: 0.1
  course-months: 0.3
  course-weeks: 0.35
  dizziness: 0.55
  episodic-course: 0.8
  fasting-symptoms: 0.4
  fatigue: 0.3
  generalized-weakness: 0.25
  high-c-peptide: 0.7
  high-insulin: 0.95
  hyperglycemia: 0.2
  hypoglycemia: 0.95
  increased-appetite: 0.4
  insulin-autoantibodies-high: 0.95
  palpitations: 0.55
  postprandial-vasomotor-symptoms: 0.55
  relief-with-sugar: 0.8
  seizure: 0.1
  sweating: 0.8
  symptoms-worse-at-night: 0.25
  syncope: 0.25
  tachycardia: 0.2
  tremor: 0.55
  weight-gain: 0.25
  acanthosis-nigricans: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  weight-loss: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
