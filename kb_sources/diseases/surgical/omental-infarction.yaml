# yaml-language-server: $schema=../../schema/disease.json
name: Omental infarction
synonyms:
  - omental torsion
  - segmental infarction of the omentum
  - torsion of the greater omentum
icd10cm: [K55.069]
expected: 0.00002
ages: {"<15": 1, 15-44: 1.3, 45-64: 1, 65+: 0.5}
usual_ages: {from: 7, to: 68}
sexes: {male: 2, female: 1}
urgency: urgent
course: acute
risks:
  abdominal-trauma: 2.5
  known-hernia: 2
  obesity: 2.2
  recent-surgery: 3
  strenuous-exercise: 2.5
findings:
  abdominal-guarding: 0.4
  abdominal-mass: 0.16
  abdominal-pain: 0.95
  abdominal-tenderness: 0.92
  anorexia: 0.22
  constipation: 0.07
  course-days: 0.56
  course-hours: 0.42
  course-weeks: 0.02
  diarrhea: 0.06
  epigastric-pain: 0.12
  fat-necrosis-histology: 0.65
  fatty-mass: 0.52
  flank-pain: 0.14
  hemoperitoneum: 0.1
  high-crp: 0.68
  leukocytosis: 0.45
  llq-pain: 0.07
  low-grade-fever: 0.22
  mcburney-tenderness: 0.2
  nausea: 0.27
  neutrophilia: 0.4
  nsaid-response: 0.25
  omental-fatty-lesion: 0.92
  pelvic-free-fluid: 0.35
  pericolic-fat-stranding: 0.42
  rebound-tenderness: 0.35
  rlq-pain: 0.55
  rlq-tenderness: 0.55
  ruq-pain: 0.35
  ruq-tenderness: 0.32
  severe-abdominal-pain: 0.3
  sudden-abdominal-pain: 0.48
  tachycardia: 0.15
  vomiting: 0.14
  whirl-sign: 0.25
  worse-with-use: 0.4
