# yaml-language-server: $schema=../../schema/disease.json
name: Abdominal aortic aneurysm
synonyms: [AAA, aneurysm of the abdominal aorta, infrarenal aortic aneurysm, ruptured AAA, ruptured abdominal aortic aneurysm, triple A]
mondo: MONDO:0005350
icd10cm: [I71.3, I71.4]
icd9cm: ["441.3", "441.4"]
expected: 0.0004
ages: {"<15": 0.005, 15-44: 0.03, 45-64: 1, 65+: 5}
usual_ages: {from: 58, to: 88}
sexes: {male: 4, female: 1}
urgency: emergency
course: chronic
causes:
  aortoenteric-fistula: 0.01
  hemorrhagic-shock: 0.1
  retroperitoneal-hemorrhage: 0.15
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
  abdominal-aortic-dilation: 0.95
  abdominal-bruit: 0.17
  abdominal-distension: 0.08
  abdominal-guarding: 0.03
  abdominal-mass: 0.42
  abdominal-pain: 0.55
  abdominal-pain-radiating-to-back: 0.17
  abdominal-tenderness: 0.32
  acute-distress: 0.17
  anemia: 0.17
  aortic-wall-thickening: 0.04
  back-pain: 0.4
  blue-toes: 0.03
  buttock-pain: 0.03
  carotid-bruit: 0.03
  claudication: 0.03
  confusion: 0.03
  contrast-extravasation: 0.1
  cool-extremities: 0.17
  course-days: 0.15
  course-hours: 0.35
  course-months: 0.4
  course-weeks: 0.1
  diffuse-abdominal-pain: 0.03
  diffuse-abdominal-tenderness: 0.17
  diminished-leg-pulses: 0.17
  dizziness: 0.17
  early-satiety: 0.03
  elevated-blood-pressure: 0.42
  epigastric-mass: 0.03
  epigastric-pain: 0.17
  fall: 0.03
  femoral-bruit: 0.03
  flank-or-umbilical-ecchymosis: 0.03
  flank-pain: 0.17
  generalized-weakness: 0.12
  groin-pain: 0.06
  hematuria: 0.03
  hemoperitoneum: 0.04
  high-cholesterol: 0.17
  high-creatinine: 0.03
  high-lactate: 0.17
  hypotension: 0.17
  incidental-presentation: 0.42
  left-sided-abdominal-pain: 0.1
  leg-pain: 0.03
  leukocytosis: 0.17
  llq-pain: 0.03
  low-back-pain: 0.28
  lower-abdominal-pain: 0.1
  nausea: 0.17
  pain-radiating-to-back: 0.17
  pain-radiating-to-groin: 0.03
  pallor: 0.17
  periumbilical-pain: 0.25
  periumbilical-tenderness: 0.03
  presyncope: 0.17
  pulsatile-abdominal-mass: 0.4
  renal-colic: 0.03
  retroperitoneal-hematoma: 0.17
  severe-abdominal-pain: 0.17
  severe-pain: 0.22
  shock: 0.17
  sudden-abdominal-pain: 0.17
  sudden-onset: 0.17
  sweating: 0.17
  syncope: 0.17
  tachycardia: 0.17
  tachypnea: 0.17
  tearing-pain: 0.03
  testicular-pain: 0.02
  thready-pulse: 0.03
  vomiting: 0.08
