# yaml-language-server: $schema=../../schema/disease.json
name: Primary effusion lymphoma
synonyms: [body cavity-based lymphoma, extracavitary primary effusion lymphoma, HHV-8-associated effusion lymphoma]
mondo: MONDO:0018842
icd10cm: [C83.8]
expected: 0.0000003
ages: {"<15": 0.01, 15-44: 1.2, 45-64: 1.3, 65+: 1}
usual_ages: {from: 28, to: 82}
sexes: {male: 5, female: 1}
urgency: urgent
course: chronic
broader: non-hodgkin-lymphoma
risks:
  known-cirrhosis: 3
  known-hiv: 40
  prior-transplant: 5
  sex-between-men: 5
findings:
  abdominal-distension: 0.27
  anemia: 0.48
  ascites: 0.32
  cd138-positive: 0.52
  cd20-positive: 0.08
  cd30-positive: 0.65
  clonal-b-cells: 0.27
  cough: 0.3
  course-days: 0.17
  course-hours: 0.01
  course-months: 0.25
  course-weeks: 0.57
  decreased-breath-sounds: 0.42
  dyspnea: 0.72
  eber-positive: 0.65
  exudative-effusion: 0.55
  fatigue: 0.38
  fever: 0.35
  hhv-8-positive: 0.95
  high-ldh: 0.58
  high-mitotic-activity: 0.48
  hypoalbuminemia: 0.35
  kaposi-lesions: 0.28
  large-b-cell-histology: 0.45
  leg-edema: 0.22
  low-cd4-count: 0.55
  lymphoma-histology: 0.58
  malignant-effusion-cytology: 0.8
  night-sweats: 0.22
  pericardial-effusion: 0.3
  pleural-effusion: 0.78
  weight-loss: 0.35
  abdominal-pain: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
