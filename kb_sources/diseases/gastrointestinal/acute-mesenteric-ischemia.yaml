# yaml-language-server: $schema=../../schema/disease.json
name: Acute mesenteric ischemia
synonyms: [acute intestinal ischemia, bowel infarction, ischemic bowel, mesenteric infarction, mesenteric ischemia, mesenteric venous thrombosis, superior mesenteric artery embolism]
mondo: MONDO:0004613
icd10cm: [K55.01, K55.02, K55.05, K55.06, K55.069]
icd9cm: [{code: "557.0", share: 0.5}]
expected: 0.00015
ages: {"<15": 0.01, 15-44: 0.1, 45-64: 0.8, 65+: 4.5}
usual_ages: {from: 46, to: 90}
sexes: {male: 1, female: 1.3}
urgency: emergency
course: acute
causes:
  acute-tubular-necrosis: 0.1
  intestinal-perforation: 0.1
  paralytic-ileus: 0.25
  sepsis: 0.25
risks:
  anticoagulant-use: 2
  known-atrial-fibrillation: 10
  known-coronary-disease: 2.5
  known-heart-failure: 3
  known-hypertension: 1.5
  known-peripheral-arterial-disease: 7
  known-thrombophilia: 5
  medication-nonadherence: 2
  on-dialysis: 5
  prior-stroke: 2
  recent-arterial-procedure: 6
  recent-hospitalization: 2
  recent-hypotension: 10
  recent-myocardial-infarction: 5
  smoking: 1.5
  vasopressor-use: 15
findings:
  abdominal-bruit: 0.03
  abdominal-distension: 0.42
  abdominal-guarding: 0.17
  abdominal-pain: 0.94
  abdominal-rigidity: 0.17
  abdominal-tenderness: 0.42
  acidemia: 0.42
  acute-distress: 0.66
  altered-mental-status: 0.17
  anorexia: 0.33
  bloating: 0.25
  bloody-diarrhea: 0.17
  bowel-perforation-seen: 0.08
  bowel-wall-thickening: 0.42
  course-days: 0.26
  course-hours: 0.7
  course-weeks: 0.04
  crampy-abdominal-pain: 0.17
  decreased-bowel-sounds: 0.42
  diarrhea: 0.42
  diffuse-abdominal-pain: 0.42
  diffuse-abdominal-tenderness: 0.42
  dilated-small-bowel: 0.17
  ecg-atrial-fibrillation: 0.33
  epigastric-pain: 0.17
  fear-of-eating: 0.03
  fecal-occult-blood: 0.42
  fecal-urgency: 0.12
  fever: 0.17
  hematochezia: 0.17
  high-anion-gap: 0.42
  high-bun: 0.17
  high-creatinine: 0.17
  high-d-dimer: 0.66
  high-lactate: 0.78
  high-ldh: 0.42
  high-pancreatic-enzymes: 0.25
  hyperphosphatemia: 0.17
  hypotension: 0.17
  ill-appearance: 0.42
  intracardiac-thrombus: 0.03
  irregular-pulse: 0.42
  irregularly-irregular-pulse: 0.3
  ischemic-bowel: 0.6
  left-shift: 0.42
  leukocytosis: 0.82
  low-bicarbonate: 0.42
  marked-leukocytosis: 0.17
  marked-pancreatic-enzymes: 0.03
  melena: 0.03
  mesenteric-artery-stenosis: 0.28
  mesenteric-vessel-occlusion: 0.8
  nausea: 0.66
  neutrophilia: 0.42
  pain-out-of-proportion: 0.66
  pelvic-free-fluid: 0.15
  periumbilical-pain: 0.42
  periumbilical-tenderness: 0.22
  pneumatosis-intestinalis: 0.17
  portal-venous-gas: 0.12
  postprandial-pain: 0.17
  purulent-peritoneal-fluid: 0.08
  rebound-tenderness: 0.17
  renal-wedge-defect: 0.06
  severe-abdominal-pain: 0.66
  shock: 0.17
  splenic-infarct: 0.06
  sudden-abdominal-pain: 0.66
  sudden-onset: 0.66
  sweating: 0.17
  systemic-embolism: 0.03
  tachycardia: 0.66
  tachypnea: 0.42
  very-high-lactate: 0.15
  very-low-bicarbonate: 0.17
  vomiting: 0.42
  weight-loss: 0.17
  writhing-in-pain: 0.17
