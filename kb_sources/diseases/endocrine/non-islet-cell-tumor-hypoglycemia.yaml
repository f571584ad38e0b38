# yaml-language-server: $schema=../../schema/disease.json
name: Non-islet cell tumor hypoglycemia
synonyms: [NICTH, IGF-2-mediated hypoglycemia]
icd10cm: [E16.1]
expected: 0.0000005
ages: {"<15": 0.02, 15-44: 0.3, 45-64: 1.4, 65+: 2.8}
usual_ages: {from: 33, to: 84}
urgency: urgent
course: relapsing
broader: hypoglycemia
risks:
  known-cancer: 8
findings:
  abdominal-mass: 0.3
  anorexia: 0.2
  cd34-positive: 0.4
  coarse-facial-features: 0.15
  coma: 0.15
  confusion: 0.75
  course-days: 0.2
  course-hours: 0.15
  course-months: 0.35
  course-weeks: 0.3
  dizziness: 0.4
  dyspnea: 0.3
  episodic-course: 0.5
  fasting-symptoms: 0.75
  fatigue: 0.32
  heterogeneous-mass: 0.75
  high-igf2-ratio: 0.88
  hypoglycemia: 0.95
  hypokalemia: 0.4
  liver-mass: 0.3
  low-c-peptide: 0.88
  low-igf-1: 0.75
  lung-mass: 0.3
  relief-with-sugar: 0.75
  seizure: 0.15
  spindle-cells: 0.4
  stat6-positive: 0.4
  sweating: 0.5
  syncope: 0.3
  weight-loss: 0.4
