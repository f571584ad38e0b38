# yaml-language-server: $schema=../../schema/disease.json
name: Peritonitis
synonyms: [secondary peritonitis, generalized peritonitis, peritoneal dialysis peritonitis]
mondo: MONDO:1010128
icd10cm: [K65.0, K65.9]
expected: 0.00004
ages: {"<15": 0.3, 15-44: 0.7, 45-64: 1.2, 65+: 2}
usual_ages: {from: 18, to: 86}
urgency: emergency
course: acute
risks:
  abdominal-trauma: 4
  on-dialysis: 12
  recent-surgery: 5
findings:
  abdominal-distension: 0.45
  abdominal-guarding: 0.72
  abdominal-pain: 0.95
  abdominal-rigidity: 0.45
  acute-distress: 0.45
  anorexia: 0.45
  ascites: 0.4
  chills: 0.25
  course-days: 0.46
  course-hours: 0.52
  decreased-bowel-sounds: 0.5
  dehydration: 0.3
  diffuse-abdominal-pain: 0.82
  diffuse-abdominal-tenderness: 0.82
  fever: 0.62
  high-crp: 0.88
  high-lactate: 0.35
  hypotension: 0.22
  ill-appearance: 0.5
  leukocytosis: 0.75
  malaise: 0.35
  nausea: 0.55
  neutrophilia: 0.68
  obstipation: 0.22
  oliguria: 0.15
  peritoneal-signs: 0.88
  purulent-peritoneal-fluid: 0.6
  rebound-tenderness: 0.68
  severe-abdominal-pain: 0.7
  shallow-breathing: 0.15
  sweating: 0.18
  tachycardia: 0.65
  tachypnea: 0.35
  vomiting: 0.45
  worse-with-use: 0.45
