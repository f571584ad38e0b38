# yaml-language-server: $schema=../../schema/disease.json
name: Ischemic colitis
synonyms: [colon ischemia, colonic ischemia]
mondo: MONDO:0000701
icd10cm: [K55.03, K55.04, K55.9]
icd9cm: [{code: "557.0", share: 0.4}, {code: "557.9", share: 0.8}]
expected: 0.0003
ages: {"<15": 0.002, 15-44: 0.1, 45-64: 0.7, 65+: 2}
sexes: {male: 1, female: 1.7}
urgency: emergency
course: acute
causes:
  sepsis: 0.08
  toxic-megacolon: 0.01
risks:
  antimotility-drug-use: 2
  diuretic-use: 1.5
  heavy-smoking: 1.6
  known-aortic-aneurysm: 8
  known-atrial-fibrillation: 2
  known-coronary-disease: 2
  known-diabetes: 1.4
  known-heart-failure: 2
  known-hyperlipidemia: 1.2
  known-hypertension: 1.5
  known-kidney-disease: 2
  known-peripheral-arterial-disease: 3.5
  on-dialysis: 5
  recent-arterial-procedure: 10
  recent-hospitalization: 1.5
  recent-hypotension: 20
  recent-surgery: 3
  smoking: 1.3
  stimulant-use: 2
  strenuous-exercise: 2.5
  vasoconstrictor-drug-use: 4
  vasopressor-use: 10
findings:
  abdominal-aortic-dilation: 0.025
  abdominal-distension: 0.2
  abdominal-guarding: 0.2
  abdominal-pain: 0.8
  abdominal-rigidity: 0.025
  abdominal-tenderness: 0.8
  anemia: 0.2
  anorexia: 0.2
  bloody-diarrhea: 0.8
  colonic-stricture: 0.025
  colonic-wall-thickening: 0.8
  course-days: 0.5
  course-hours: 0.8
  crampy-abdominal-pain: 0.8
  decreased-bowel-sounds: 0.2
  diarrhea: 0.8
  diffuse-abdominal-pain: 0.2
  diffuse-abdominal-tenderness: 0.2
  dilated-colon: 0.025
  fecal-occult-blood: 0.8
  fecal-urgency: 0.5
  fever: 0.2
  friable-colonic-mucosa: 0.5
  hematochezia: 0.8
  high-creatinine: 0.2
  high-crp: 0.5
  high-lactate: 0.2
  high-ldh: 0.2
  high-pancreatic-enzymes: 0.025
  hypotension: 0.2
  ill-appearance: 0.2
  irregularly-irregular-pulse: 0.025
  left-shift: 0.2
  left-sided-abdominal-pain: 0.5
  leukocytosis: 0.5
  llq-pain: 0.5
  llq-tenderness: 0.5
  low-bicarbonate: 0.025
  low-grade-fever: 0.2
  lower-abdominal-pain: 0.5
  luq-pain: 0.025
  luq-tenderness: 0.2
  melena: 0.025
  nausea: 0.5
  neutrophilia: 0.2
  pericolic-fat-stranding: 0.2
  pneumatosis-intestinalis: 0.025
  postprandial-pain: 0.025
  rebound-tenderness: 0.025
  segmental-ischemic-mucosa: 0.8
  severe-abdominal-pain: 0.2
  sudden-abdominal-pain: 0.5
  sudden-onset: 0.5
  tachycardia: 0.2
  tachypnea: 0.2
  tenesmus: 0.025
  thumbprinting: 0.5
  vomiting: 0.2
