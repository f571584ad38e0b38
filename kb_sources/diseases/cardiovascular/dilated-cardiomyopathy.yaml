# yaml-language-server: $schema=../../schema/disease.json
name: Dilated cardiomyopathy
synonyms:
  - alcoholic cardiomyopathy
  - congestive cardiomyopathy
  - idiopathic dilated cardiomyopathy
  - nonischemic cardiomyopathy
  - peripartum cardiomyopathy
mondo: MONDO:0005021
icd10cm: [I42.0, I42.6, I42.7]
icd9cm: [{code: "425.4", share: 0.7}, "425.5", "425.9", "674.5"]
urgency: urgent
course: chronic
causes:
  atrial-fibrillation: 0.18
  congestive-heart-failure: 0.7
  ischemic-stroke: 0.02
  mitral-regurgitation: 0.25
risks:
  anthracycline-use: 25
  chemotherapy: 3
  family-cardiomyopathy: 20
  family-similar-illness: 2
  family-sudden-death: 4
  heavy-alcohol-use: 3
  immigrant: 1.3
  known-heart-failure: 6
  known-hemochromatosis: 8
  known-hiv: 3
  known-hyperthyroidism: 2
  poor-diet: 1.5
  postpartum: 8
  pregnancy: 1.5
  recent-respiratory-infection: 2
  stimulant-use: 3
findings:
  abdominal-distension: 0.025
  apical-murmur: 0.5
  ascites: 0.025
  bibasilar-crackles: 0.8
  bilateral-leg-edema: 0.8
  bilateral-pleural-effusions: 0.2
  cardiomegaly: 0.8
  chest-pain: 0.025
  cool-extremities: 0.2
  cough: 0.2
  course-days: 0.2
  course-months: 0.5
  course-weeks: 0.5
  decreased-breath-sounds: 0.2
  dilated-left-ventricle: 0.985
  displaced-apex: 0.8
  dizziness: 0.2
  dyspnea-at-rest: 0.025
  ecg-atrial-fibrillation: 0.2
  ecg-av-block: 0.025
  ecg-lbbb: 0.2
  ecg-nonspecific-st-t: 0.5
  ecg-rbbb: 0.025
  echo-mitral-regurgitation: 0.5
  exercise-intolerance: 0.5
  exertional-dyspnea: 0.8
  fatigue: 0.8
  global-hypokinesis: 0.8
  hepatojugular-reflux: 0.2
  hepatomegaly: 0.2
  high-bnp: 0.8
  high-transaminases: 0.025
  holosystolic-murmur: 0.5
  hypotension: 0.2
  hypoxemia: 0.2
  intracardiac-thrombus: 0.025
  irregular-pulse: 0.025
  jugular-venous-distension: 0.8
  left-atrial-enlargement: 0.2
  low-ejection-fraction: 0.985
  macrocytosis: 0.025
  murmur-radiating-to-axilla: 0.025
  narrow-pulse-pressure: 0.2
  nocturia: 0.025
  nocturnal-cough: 0.025
  orthopnea: 0.5
  palpitations: 0.2
  paroxysmal-nocturnal-dyspnea: 0.5
  progressive-dyspnea: 0.8
  pulmonary-edema: 0.5
  pulsus-alternans: 0.025
  s3-gallop: 0.8
  s4-gallop: 0.2
  syncope: 0.025
  tachycardia: 0.5
  tachypnea: 0.2
  unobstructed-coronaries: 0.5
  ventricular-arrhythmia: 0.2
  weight-gain: 0.2
  wheezing: 0.025
