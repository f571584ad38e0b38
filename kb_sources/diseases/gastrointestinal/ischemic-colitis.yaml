# yaml-language-server: $schema=../../schema/disease.json
name: Ischemic colitis
synonyms: [colon ischemia, colonic ischemia]
mondo: MONDO:0000701
icd10cm: [K55.03, K55.04, K55.9]
icd9cm: [{code: "557.0", share: 0.4}, {code: "557.9", share: 0.8}]
expected: 0.0003
ages: {"<15": 0.003, 15-44: 0.12, 45-64: 0.9, 65+: 4}
usual_ages: {from: 43, to: 89}
sexes: {male: 1, female: 2}
urgency: urgent
course: acute
causes:
  intestinal-perforation: 0.04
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
  prior-aortic-graft: 8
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
  abdominal-aortic-dilation: 0.03
  abdominal-distension: 0.17
  abdominal-guarding: 0.17
  abdominal-pain: 0.85
  abdominal-rigidity: 0.03
  abdominal-tenderness: 0.66
  anemia: 0.17
  anorexia: 0.17
  bloating: 0.12
  bloody-diarrhea: 0.66
  bowel-perforation-seen: 0.03
  colonic-stricture: 0.03
  colonic-ulcers: 0.35
  colonic-wall-thickening: 0.66
  constipation: 0.1
  course-days: 0.3
  course-hours: 0.65
  course-months: 0.01
  course-weeks: 0.04
  crampy-abdominal-pain: 0.66
  decreased-bowel-sounds: 0.17
  diarrhea: 0.66
  diffuse-abdominal-pain: 0.17
  diffuse-abdominal-tenderness: 0.17
  dilated-colon: 0.03
  dizziness: 0.08
  fecal-occult-blood: 0.66
  fecal-urgency: 0.42
  fever: 0.17
  friable-colonic-mucosa: 0.42
  hematochezia: 0.78
  high-creatinine: 0.17
  high-crp: 0.42
  high-lactate: 0.17
  high-ldh: 0.17
  high-pancreatic-enzymes: 0.03
  hypotension: 0.17
  ill-appearance: 0.17
  irregularly-irregular-pulse: 0.03
  ischemic-bowel: 0.15
  left-shift: 0.17
  left-sided-abdominal-pain: 0.42
  leukocytosis: 0.42
  llq-pain: 0.42
  llq-tenderness: 0.42
  low-bicarbonate: 0.03
  low-grade-fever: 0.17
  lower-abdominal-pain: 0.42
  luq-pain: 0.03
  luq-tenderness: 0.17
  melena: 0.03
  mesenteric-artery-stenosis: 0.12
  nausea: 0.42
  neutrophilia: 0.17
  pericolic-fat-stranding: 0.17
  pneumatosis-intestinalis: 0.03
  portal-venous-gas: 0.02
  postprandial-pain: 0.03
  rebound-tenderness: 0.03
  segmental-ischemic-mucosa: 0.8
  severe-abdominal-pain: 0.17
  sudden-abdominal-pain: 0.42
  sudden-onset: 0.42
  sweating: 0.08
  tachycardia: 0.17
  tachypnea: 0.17
  tenesmus: 0.1
  thumbprinting: 0.22
  vomiting: 0.17
