# yaml-language-server: $schema=../../schema/disease.json
name: Anastomotic leak
synonyms:
  - anastomotic dehiscence
  - anastomotic leakage
  - staple line leak
  - anastomotic breakdown
icd10cm: [K91.89]
expected: 0.00012
ages: {"<15": 0.08, 15-44: 0.5, 45-64: 1.4, 65+: 2.3}
usual_ages: {from: 35, to: 84}
sexes: {male: 1.4, female: 1}
urgency: emergency
course: acute
causes:
  intra-abdominal-abscess: 0.45
  paralytic-ileus: 0.4
  sepsis: 0.45
risks:
  corticosteroid-use: 2.5
  known-colorectal-cancer: 30
  known-crohn-disease: 6
  known-upper-gi-cancer: 15
  pelvic-radiation: 5
  prior-abdominal-surgery: 6
  prior-bowel-resection: 70
  prior-gastric-surgery: 22
  recent-hospitalization: 8
  smoking: 1.5
findings:
  abdominal-distension: 0.58
  abdominal-guarding: 0.52
  abdominal-pain: 0.85
  abdominal-rigidity: 0.25
  abdominal-tenderness: 0.82
  anaerobes: 0.25
  anemia: 0.45
  anorexia: 0.4
  bloating: 0.35
  bowel-contrast-leak: 0.72
  chest-pain: 0.08
  chills: 0.4
  confusion: 0.2
  course-days: 0.46
  course-hours: 0.5
  course-weeks: 0.04
  decreased-bowel-sounds: 0.55
  diarrhea: 0.14
  diffuse-abdominal-pain: 0.45
  dilated-small-bowel: 0.35
  dyspnea: 0.25
  ecg-atrial-fibrillation: 0.12
  enteric-drain-output: 0.52
  escherichia-coli: 0.35
  esophageal-contrast-leak: 0.1
  fatigue: 0.4
  fever: 0.8
  generalized-weakness: 0.18
  high-creatinine: 0.28
  high-crp: 0.92
  high-esr: 0.4
  high-lactate: 0.42
  high-procalcitonin: 0.8
  hypoalbuminemia: 0.58
  hyponatremia: 0.22
  hypotension: 0.3
  hypoxemia: 0.22
  ill-appearance: 0.55
  intra-abdominal-collection: 0.78
  left-shift: 0.52
  leukocytosis: 0.75
  lower-abdominal-pain: 0.32
  malaise: 0.5
  nausea: 0.48
  neutrophilia: 0.7
  obstipation: 0.32
  oliguria: 0.3
  pelvic-free-fluid: 0.5
  pleural-effusion: 0.25
  pneumoperitoneum: 0.62
  positive-blood-culture: 0.2
  purulent-peritoneal-fluid: 0.35
  rebound-tenderness: 0.42
  recent-surgery: 0.95
  rigors: 0.17
  severe-abdominal-pain: 0.48
  shock: 0.17
  shoulder-pain: 0.12
  sweating: 0.14
  tachycardia: 0.82
  tachypnea: 0.52
  vomiting: 0.35
  wound-dehiscence: 0.12
  wound-pus: 0.22
