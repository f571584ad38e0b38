# yaml-language-server: $schema=../../schema/disease.json
name: Herpes esophagitis
synonyms:
  - HSV esophagitis
  - herpetic esophagitis
  - herpes simplex esophagitis
icd10cm: [B00.89]
expected: 0.000015
ages: {"<15": 0.3, 15-44: 1.2, 45-64: 1.1, 65+: 1.4}
usual_ages: {from: 17, to: 78}
sexes: {male: 1.5, female: 1}
urgency: urgent
course: acute
broader: esophagitis
risks:
  chemotherapy: 8
  corticosteroid-use: 5
  known-hiv: 10
  known-immunocompromise: 14
  prior-cold-sores: 3
  prior-stem-cell-transplant: 25
  prior-transplant: 18
findings:
  anorexia: 0.42
  chills: 0.14
  course-days: 0.76
  course-hours: 0.12
  course-months: 0.01
  course-weeks: 0.11
  dehydration: 0.22
  drooling: 0.08
  dysphagia: 0.68
  dysphagia-liquids: 0.35
  epigastric-pain: 0.25
  esophageal-ulcer: 0.92
  esophageal-white-plaques: 0.22
  esophagitis: 0.72
  fatigue: 0.28
  fear-of-eating: 0.3
  fever: 0.5
  heartburn: 0.32
  hematemesis: 0.07
  hiccups: 0.06
  high-crp: 0.45
  hsv-test: 0.9
  leukocytosis: 0.2
  lip-vesicles: 0.18
  low-cd4-count: 0.12
  lymphopenia: 0.28
  malaise: 0.38
  melena: 0.04
  myalgia: 0.17
  nausea: 0.28
  odynophagia: 0.88
  oral-ulcers: 0.24
  oral-vesicles: 0.12
  refractory-to-acid-suppression: 0.25
  sore-throat: 0.28
  substernal-chest-pain: 0.6
  sudden-onset: 0.42
  tzanck-cells: 0.78
  vomiting: 0.2
  weight-loss: 0.25
