# yaml-language-server: $schema=../../schema/disease.json
name: Acute mesenteric ischemia
synonyms:
  - bowel infarction
  - mesenteric infarction
  - mesenteric ischemia
  - superior mesenteric artery embolism
mondo: MONDO:0004613
icd10cm: [K55.01, K55.02, K55.05, K55.06]
icd9cm: [{code: "557.0", share: 0.5}]
urgency: emergency
course: acute
causes:
  acute-tubular-necrosis: 0.1
  sepsis: 0.25
risks:
  known-atrial-fibrillation: 10
  known-coronary-disease: 2.5
  known-heart-failure: 3
  known-hypertension: 1.5
  known-peripheral-arterial-disease: 7
  known-thrombophilia: 5
  on-dialysis: 5
  prior-stroke: 2
  recent-arterial-procedure: 6
  recent-hospitalization: 2
  recent-hypotension: 10
  smoking: 1.5
  vasopressor-use: 15
findings:
  abdominal-bruit: 0.025
  abdominal-distension: 0.5
  abdominal-guarding: 0.2
  abdominal-pain: 0.985
  abdominal-rigidity: 0.2
  abdominal-tenderness: 0.5
  acidemia: 0.5
  acute-distress: 0.8
  altered-mental-status: 0.2
  bloody-diarrhea: 0.2
  bowel-air-fluid-levels: 0.025
  bowel-wall-thickening: 0.5
  course-days: 0.2
  course-hours: 0.8
  crampy-abdominal-pain: 0.2
  decreased-bowel-sounds: 0.5
  diarrhea: 0.5
  diffuse-abdominal-pain: 0.5
  diffuse-abdominal-tenderness: 0.5
  dilated-small-bowel: 0.2
  ecg-atrial-fibrillation: 0.5
  epigastric-pain: 0.2
  fear-of-eating: 0.025
  fecal-occult-blood: 0.5
  fever: 0.2
  hematochezia: 0.2
  high-anion-gap: 0.5
  high-bun: 0.2
  high-ck: 0.025
  high-creatinine: 0.2
  high-d-dimer: 0.8
  high-lactate: 0.8
  high-ldh: 0.5
  high-pancreatic-enzymes: 0.5
  hyperphosphatemia: 0.2
  hypotension: 0.2
  ill-appearance: 0.5
  intracardiac-thrombus: 0.025
  irregular-pulse: 0.5
  irregularly-irregular-pulse: 0.5
  left-shift: 0.5
  leukocytosis: 0.8
  low-bicarbonate: 0.5
  marked-leukocytosis: 0.2
  marked-pancreatic-enzymes: 0.025
  melena: 0.025
  mesenteric-vessel-occlusion: 0.8
  nausea: 0.8
  neutrophilia: 0.5
  pain-out-of-proportion: 0.8
  periumbilical-pain: 0.5
  periumbilical-tenderness: 0.5
  pneumatosis-intestinalis: 0.2
  postprandial-pain: 0.2
  rebound-tenderness: 0.2
  severe-abdominal-pain: 0.8
  shock: 0.2
  sudden-abdominal-pain: 0.8
  sudden-onset: 0.8
  sweating: 0.2
  systemic-embolism: 0.025
  tachycardia: 0.8
  tachypnea: 0.5
  thumbprinting: 0.025
  very-low-bicarbonate: 0.2
  vomiting: 0.5
  weight-loss: 0.2
  writhing-in-pain: 0.2
