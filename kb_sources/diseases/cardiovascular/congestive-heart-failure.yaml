# yaml-language-server: $schema=../../schema/disease.json
name: Congestive heart failure
synonyms:
  - acute decompensated heart failure
  - cardiac failure
  - cardiogenic pulmonary edema
  - CHF
  - diastolic heart failure
  - heart failure
  - left ventricular failure
  - systolic heart failure
mondo: MONDO:0005009
icd10cm: [I50, I11.0, I13.0, I13.2]
icd9cm: ["398.91", "402.91", "428"]
urgency: urgent
course: chronic
causes:
  atrial-fibrillation: 0.12
  mitral-regurgitation: 0.1
risks:
  anthracycline-use: 4
  heavy-alcohol-use: 1.5
  high-salt-diet: 3
  known-atrial-fibrillation: 2.5
  known-coronary-disease: 2.2
  known-diabetes: 1.7
  known-heart-failure: 15
  known-hypertension: 1.7
  known-kidney-disease: 2
  known-valve-disease: 3.5
  medication-nonadherence: 3
  nsaid-use: 1.2
  obesity: 1.4
  prior-myocardial-infarction: 3.5
  smoking: 1.2
findings:
  abdominal-distension: 0.2
  ace-inhibitor-use: 0.2
  anorexia: 0.2
  apical-murmur: 0.2
  ascites: 0.2
  beta-blocker-use: 0.2
  bibasilar-crackles: 0.8
  bilateral-infiltrates: 0.2
  bilateral-leg-edema: 0.8
  bilateral-pleural-effusions: 0.5
  cardiomegaly: 0.8
  chest-dullness: 0.2
  coarse-crackles: 0.2
  cool-extremities: 0.2
  cough: 0.5
  course-days: 0.5
  course-hours: 0.2
  course-months: 0.5
  course-weeks: 0.5
  cyanosis: 0.025
  decreased-breath-sounds: 0.2
  diastolic-dysfunction: 0.5
  dilated-left-ventricle: 0.2
  displaced-apex: 0.5
  dry-cough: 0.2
  dyspnea: 0.985
  dyspnea-at-rest: 0.2
  ecg-atrial-fibrillation: 0.2
  ecg-lvh: 0.2
  elevated-blood-pressure: 0.5
  exercise-intolerance: 0.5
  exertional-dyspnea: 0.8
  fatigue: 0.8
  frothy-sputum: 0.2
  global-hypokinesis: 0.2
  hepatojugular-reflux: 0.5
  hepatomegaly: 0.2
  high-bnp: 0.985
  high-bun: 0.2
  high-creatinine: 0.2
  holosystolic-murmur: 0.2
  hyponatremia: 0.2
  hypoxemia: 0.5
  irregularly-irregular-pulse: 0.2
  jugular-venous-distension: 0.8
  loop-diuretic-use: 0.2
  low-ejection-fraction: 0.5
  nocturia: 0.2
  nocturnal-cough: 0.2
  orthopnea: 0.8
  palpitations: 0.2
  paroxysmal-nocturnal-dyspnea: 0.5
  productive-cough: 0.2
  progressive-dyspnea: 0.8
  pulmonary-edema: 0.8
  pulsus-alternans: 0.025
  respiratory-distress: 0.2
  s3-gallop: 0.5
  s4-gallop: 0.2
  sudden-dyspnea: 0.2
  tachycardia: 0.5
  tachypnea: 0.5
  tender-hepatomegaly: 0.025
  weight-gain: 0.5
  wheezing: 0.2
