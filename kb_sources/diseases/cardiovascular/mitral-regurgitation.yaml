# yaml-language-server: $schema=../../schema/disease.json
name: Mitral regurgitation
synonyms:
  - mitral incompetence
  - mitral insufficiency
  - mitral valve regurgitation
  - papillary muscle rupture
mondo: MONDO:1030008
icd10cm: [I34.0, I05.1]
icd9cm: ["394.1", "396.2", "396.3", {code: "424.0", share: 0.7}]
urgency: routine
course: chronic
causes:
  atrial-fibrillation: 0.25
  congestive-heart-failure: 0.3
risks:
  immigrant: 1.4
  injection-drug-use: 2
  known-connective-tissue-disorder: 12
  known-coronary-disease: 1.8
  known-hypertension: 1.3
  known-valve-disease: 18
  prior-myocardial-infarction: 3
  prior-rheumatic-fever: 25
findings:
  apical-murmur: 0.985
  bibasilar-crackles: 0.5
  bilateral-leg-edema: 0.2
  cardiomegaly: 0.5
  chest-pain: 0.025
  cool-extremities: 0.025
  cough: 0.2
  course-days: 0.2
  course-hours: 0.2
  course-months: 0.8
  course-weeks: 0.2
  dilated-left-ventricle: 0.5
  displaced-apex: 0.5
  dyspnea-at-rest: 0.025
  ecg-atrial-fibrillation: 0.2
  ecg-lvh: 0.2
  ecg-q-waves: 0.025
  ecg-regional-st-elevation: 0.025
  echo-mitral-prolapse: 0.2
  echo-mitral-regurgitation: 0.985
  exercise-intolerance: 0.5
  exertional-dyspnea: 0.8
  fatigue: 0.5
  fever: 0.025
  fixed-split-s2: 0.025
  frothy-sputum: 0.025
  hemoptysis: 0.025
  high-bnp: 0.2
  high-troponin: 0.025
  holosystolic-murmur: 0.8
  hyperdynamic-precordium: 0.2
  hypotension: 0.025
  hypoxemia: 0.2
  incidental-presentation: 0.2
  irregularly-irregular-pulse: 0.2
  jugular-venous-distension: 0.2
  known-atrial-fibrillation: 0.2
  known-heart-failure: 0.2
  late-systolic-murmur: 0.025
  left-atrial-enlargement: 0.8
  left-sternal-border-murmur: 0.025
  loud-p2: 0.2
  marked-tachypnea: 0.025
  midsystolic-click: 0.025
  murmur-louder-with-handgrip: 0.5
  murmur-radiating-to-axilla: 0.8
  murmur-softer-with-valsalva: 0.2
  new-murmur: 0.2
  nocturnal-cough: 0.025
  orthopnea: 0.5
  palpitations: 0.2
  paroxysmal-nocturnal-dyspnea: 0.2
  precordial-thrill: 0.2
  productive-cough: 0.025
  progressive-dyspnea: 0.5
  pulmonary-edema: 0.2
  pulmonary-hypertension: 0.2
  respiratory-distress: 0.025
  s3-gallop: 0.5
  shock: 0.025
  soft-s1: 0.5
  sudden-dyspnea: 0.2
  sudden-onset: 0.025
  sweating: 0.025
  tachycardia: 0.2
  tachypnea: 0.2
  valve-vegetation: 0.025
