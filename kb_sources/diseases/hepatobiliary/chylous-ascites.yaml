# yaml-language-server: $schema=../../schema/disease.json
name: Chylous ascites
synonyms: [chyloperitoneum, chylous peritonitis, chyle leak into the abdomen]
mondo: MONDO:0008829
icd10cm: [I89.8]
expected: 0.0000012
ages: {"<15": 0.8, 15-44: 0.6, 45-64: 1.3, 65+: 1.5}
usual_ages: {from: 0.2, to: 81}
urgency: urgent
course: chronic
risks:
  known-blood-cancer: 6
  known-cancer: 3
  known-cirrhosis: 6
  prior-node-dissection: 15
  recent-surgery: 6
findings:
  abdominal-distension: 0.85
  abdominal-lymphadenopathy: 0.2
  abdominal-pain: 0.45
  abdominal-tenderness: 0.27
  anorexia: 0.27
  ascites: 0.95
  course-days: 0.28
  course-hours: 0.07
  course-months: 0.25
  course-weeks: 0.4
  diarrhea: 0.12
  dyspnea: 0.25
  early-satiety: 0.2
  fatigue: 0.25
  high-ca-125: 0.13
  high-saag: 0.2
  hypoalbuminemia: 0.52
  leg-edema: 0.28
  low-total-protein: 0.27
  lymphopenia: 0.27
  milky-ascites: 0.9
  nausea: 0.23
  pleural-effusion: 0.27
  scrotal-swelling: 0.06
  vomiting: 0.17
  weight-gain: 0.17
  weight-loss: 0.22
  subcutaneous-nodules: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
