# yaml-language-server: $schema=../../schema/disease.json
name: Abdominal aortic aneurysm
synonyms:
  - AAA
  - infrarenal aortic aneurysm
  - ruptured AAA
  - ruptured abdominal aortic aneurysm
mondo: MONDO:0005350
icd10cm: [I71.3, I71.4]
icd9cm: ["441.3", "441.4"]
urgency: emergency
course: chronic
risks:
  family-aneurysm: 4
  heavy-smoking: 3.5
  known-aortic-aneurysm: 60
  known-connective-tissue-disorder: 5
  known-copd: 1.5
  known-coronary-disease: 2
  known-hyperlipidemia: 1.2
  known-hypertension: 1.5
  known-peripheral-arterial-disease: 2.5
  smoking: 2
findings:
  abdominal-aortic-dilation: 0.985
  abdominal-bruit: 0.2
  abdominal-distension: 0.2
  abdominal-guarding: 0.025
  abdominal-mass: 0.2
  abdominal-pain: 0.5
  abdominal-pain-radiating-to-back: 0.2
  abdominal-tenderness: 0.5
  acute-distress: 0.2
  anemia: 0.2
  back-pain: 0.5
  blue-toes: 0.025
  carotid-bruit: 0.025
  claudication: 0.025
  confusion: 0.025
  cool-extremities: 0.2
  course-days: 0.2
  course-hours: 0.5
  course-months: 0.2
  course-weeks: 0.2
  diffuse-abdominal-pain: 0.025
  diffuse-abdominal-tenderness: 0.2
  diminished-leg-pulses: 0.2
  dizziness: 0.2
  early-satiety: 0.025
  elevated-blood-pressure: 0.5
  epigastric-mass: 0.025
  epigastric-pain: 0.2
  femoral-bruit: 0.025
  flank-or-umbilical-ecchymosis: 0.025
  flank-pain: 0.2
  hematuria: 0.025
  high-cholesterol: 0.2
  high-creatinine: 0.025
  high-lactate: 0.2
  hypotension: 0.2
  incidental-presentation: 0.5
  leg-pain: 0.025
  leukocytosis: 0.2
  llq-pain: 0.025
  low-back-pain: 0.2
  lower-abdominal-pain: 0.025
  nausea: 0.2
  pain-radiating-to-back: 0.2
  pain-radiating-to-groin: 0.025
  pallor: 0.2
  periumbilical-pain: 0.2
  periumbilical-tenderness: 0.025
  presyncope: 0.2
  pulsatile-abdominal-mass: 0.8
  renal-colic: 0.025
  retroperitoneal-hematoma: 0.2
  severe-abdominal-pain: 0.2
  shock: 0.2
  sudden-abdominal-pain: 0.2
  sudden-onset: 0.2
  sweating: 0.2
  syncope: 0.2
  tachycardia: 0.2
  tachypnea: 0.2
  tearing-pain: 0.025
  thready-pulse: 0.025
  vomiting: 0.025
