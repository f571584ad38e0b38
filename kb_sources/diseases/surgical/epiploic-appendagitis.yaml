# yaml-language-server: $schema=../../schema/disease.json
name: Epiploic appendagitis
synonyms:
  - primary epiploic appendagitis
  - appendagitis
  - torsion of an epiploic appendage
  - epiploic appendicitis
icd10cm: [K63.89]
expected: 0.00008
ages: {"<15": 0.15, 15-44: 1.5, 45-64: 1.3, 65+: 0.4}
usual_ages: {from: 22, to: 69}
sexes: {male: 1.5, female: 1}
urgency: routine
course: acute
risks:
  known-hernia: 1.5
  obesity: 2
  strenuous-exercise: 2.5
findings:
  abdominal-guarding: 0.22
  abdominal-mass: 0.08
  abdominal-pain: 0.95
  abdominal-tenderness: 0.93
  anorexia: 0.09
  bloating: 0.14
  colonic-wall-thickening: 0.06
  constipation: 0.07
  course-days: 0.5
  course-hours: 0.48
  course-weeks: 0.02
  diarrhea: 0.07
  fat-necrosis-histology: 0.4
  fever: 0.09
  flank-pain: 0.1
  high-crp: 0.42
  high-esr: 0.17
  left-sided-abdominal-pain: 0.68
  leukocytosis: 0.15
  llq-pain: 0.65
  llq-tenderness: 0.65
  local-tenderness: 0.55
  low-grade-fever: 0.08
  lower-abdominal-pain: 0.8
  nausea: 0.16
  nsaid-response: 0.45
  pelvic-pain: 0.1
  pericolic-fat-stranding: 0.85
  pericolic-fatty-lesion: 0.95
  psoas-sign: 0.03
  rebound-tenderness: 0.25
  rlq-pain: 0.24
  rlq-tenderness: 0.24
  ruq-pain: 0.04
  severe-abdominal-pain: 0.2
  sudden-abdominal-pain: 0.58
  vomiting: 0.06
  worse-with-use: 0.42
