# yaml-language-server: $schema=../../schema/disease.json
name: Congestive heart failure
synonyms: [acute decompensated heart failure, acute heart failure, cardiac failure, cardiogenic pulmonary edema, CHF, diastolic heart failure, heart failure, HFpEF, HFrEF, ischemic cardiomyopathy, left ventricular failure, systolic heart failure, pulmonary edema]
mondo: MONDO:0005009
icd10cm: [I50, I11.0, I13.0, I13.2]
icd9cm: ["398.91", "402.91", "428"]
expected: 0.01
ages: {"<15": 0.02, 15-44: 0.1, 45-64: 1, 65+: 5}
usual_ages: {from: 46, to: 93}
urgency: urgent
course: chronic
causes:
  atrial-fibrillation: 0.12
  cardiogenic-shock: 0.03
  mitral-regurgitation: 0.1
  prerenal-acute-kidney-injury: 0.15
risks:
  anthracycline-use: 4
  digoxin-use: 4
  heavy-alcohol-use: 1.5
  high-salt-diet: 3
  known-atrial-fibrillation: 2.5
  known-cardiomyopathy: 12
  known-copd: 1.8
  known-coronary-disease: 2.2
  known-diabetes: 1.7
  known-heart-failure: 15
  known-hypertension: 1.7
  known-kidney-disease: 2
  known-sleep-apnea: 1.8
  known-valve-disease: 3.5
  medication-nonadherence: 3
  nsaid-use: 1.2
  obesity: 1.4
  prior-cardiac-surgery: 4
  prior-coronary-stent: 4
  prior-myocardial-infarction: 3.5
  smoking: 1.2
findings:
  abdominal-distension: 0.17
  ace-inhibitor-use: 0.17
  anemia: 0.3
  anorexia: 0.17
  apical-murmur: 0.17
  ascites: 0.07
  beta-blocker-use: 0.4
  bibasilar-crackles: 0.66
  bilateral-infiltrates: 0.17
  bilateral-leg-edema: 0.66
  bilateral-pleural-effusions: 0.42
  bloating: 0.15
  cardiomegaly: 0.66
  chest-pain: 0.18
  chest-tightness: 0.15
  cool-extremities: 0.17
  cough: 0.42
  course-days: 0.33
  course-hours: 0.15
  course-months: 0.25
  course-weeks: 0.27
  decreased-breath-sounds: 0.17
  diastolic-dysfunction: 0.42
  dilated-ivc: 0.35
  dilated-left-ventricle: 0.17
  displaced-apex: 0.25
  dizziness: 0.15
  dry-cough: 0.17
  dyspnea: 0.88
  dyspnea-at-rest: 0.35
  early-satiety: 0.1
  ecg-atrial-fibrillation: 0.17
  ecg-lbbb: 0.15
  ecg-lvh: 0.17
  echo-mitral-regurgitation: 0.35
  echo-tricuspid-regurgitation: 0.3
  elevated-blood-pressure: {rate: 0.614, source: NHAMCS 2016-2021 without 2019, n: 382}  # written as 0.42
  exercise-intolerance: 0.42
  exertional-dyspnea: 0.8
  fatigue: 0.66
  foot-swelling: 0.2
  frothy-sputum: 0.06
  generalized-weakness: 0.35
  gradual-onset: 0.35
  hepatojugular-reflux: 0.25
  hepatomegaly: 0.17
  high-bnp: 0.93
  high-bun: 0.4
  high-creatinine: 0.4
  high-troponin: 0.2
  hyponatremia: 0.17
  hypoxemia: {rate: 0.253, source: NHAMCS 2016-2021 without 2019, n: 372}  # written as 0.42
  insomnia: 0.15
  interstitial-opacities: 0.3
  irregularly-irregular-pulse: 0.17
  jugular-venous-distension: 0.45
  left-atrial-enlargement: 0.45
  loop-diuretic-use: 0.4
  low-ejection-fraction: 0.42
  malaise: 0.23
  nausea: 0.1
  nocturia: 0.28
  nocturnal-cough: 0.17
  oliguria: 0.1
  orthopnea: 0.62
  palpitations: 0.17
  paroxysmal-nocturnal-dyspnea: 0.42
  productive-cough: 0.17
  progressive-course: 0.25
  progressive-dyspnea: 0.66
  pulmonary-edema: 0.55
  pulmonary-hypertension: 0.25
  respiratory-distress: 0.17
  s3-gallop: 0.2
  septal-thickening: 0.25
  sudden-dyspnea: 0.17
  tachycardia: {rate: 0.227, source: NHAMCS 2016-2021 without 2019, n: 376}  # written as 0.42
  tachypnea: {rate: 0.357, source: NHAMCS 2016-2021 without 2019, n: 374}  # written as 0.42
  weight-gain: 0.42
  wheezing: 0.17
