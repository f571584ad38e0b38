# yaml-language-server: $schema=../../schema/disease.json
name: Anisakiasis
synonyms: [herring worm disease, gastric anisakiasis, anisakidosis]
mondo: MONDO:0015200
icd10cm: [B81.0]
expected: 0.000001
ages: {"<15": 0.1, 15-44: 1.3, 45-64: 1.5, 65+: 0.7}
usual_ages: {from: 23, to: 69}
urgency: urgent
course: acute
findings:
  abdominal-distension: 0.2
  abdominal-pain: 0.92
  anisakis: 0.92
  anorexia: 0.33
  ascites: 0.25
  bowel-wall-thickening: 0.4
  colicky-pain: 0.3
  course-days: 0.25
  course-hours: 0.7
  course-months: 0.02
  course-weeks: 0.03
  diarrhea: 0.12
  dilated-small-bowel: 0.25
  eosinophilia: 0.25
  epigastric-pain: 0.65
  epigastric-tenderness: 0.5
  gastric-erosions: 0.4
  high-crp: 0.5
  high-ige: 0.25
  leukocytosis: 0.5
  low-grade-fever: 0.12
  nausea: 0.65
  onset-hours-after-meal: 0.5
  raw-saltwater-fish: 0.85
  rebound-tenderness: 0.15
  rlq-pain: 0.1
  severe-abdominal-pain: 0.5
  submucosal-gut-mass: 0.1
  sudden-abdominal-pain: 0.65
  thickened-gastric-folds: 0.4
  tissue-eosinophilia: 0.4
  urticaria: 0.12
  vomiting: 0.5
