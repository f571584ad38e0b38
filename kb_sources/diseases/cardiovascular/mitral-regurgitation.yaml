# yaml-language-server: $schema=../../schema/disease.json
name: Mitral regurgitation
synonyms: [leaky mitral valve, mitral incompetence, mitral insufficiency, mitral valve insufficiency, mitral valve regurgitation]
mondo: MONDO:1030008
icd10cm: [I34.0, I05.1]
icd9cm: ["394.1", "396.2", "396.3", {code: "424.0", share: 0.7}]
expected: 0.00025
ages: {"<15": 0.08, 15-44: 0.3, 45-64: 1.1, 65+: 3}
usual_ages: {from: 35, to: 88}
urgency: routine
course: chronic
causes:
  atrial-fibrillation: 0.25
  congestive-heart-failure: 0.3
risks:
  immigrant: 1.4
  injection-drug-use: 2
  known-cardiomyopathy: 5
  known-connective-tissue-disorder: 12
  known-coronary-disease: 1.8
  known-hypertension: 1.3
  known-valve-disease: 18
  prior-endocarditis: 8
  prior-myocardial-infarction: 3
  prior-rheumatic-fever: 25
findings:
  apical-murmur: 0.88
  bibasilar-crackles: 0.42
  bilateral-leg-edema: 0.17
  cardiomegaly: 0.42
  chest-pain: 0.12
  cool-extremities: 0.03
  cough: 0.17
  course-days: 0.1
  course-hours: 0.05
  course-months: 0.68
  course-weeks: 0.17
  dilated-left-ventricle: 0.42
  displaced-apex: 0.42
  dizziness: 0.1
  dyspnea-at-rest: 0.03
  ecg-atrial-fibrillation: 0.17
  ecg-lvh: 0.17
  ecg-q-waves: 0.03
  ecg-regional-st-elevation: 0.03
  echo-mitral-prolapse: 0.17
  echo-mitral-regurgitation: 0.95
  echo-tricuspid-regurgitation: 0.25
  exercise-intolerance: 0.42
  exertional-dyspnea: 0.66
  fatigue: 0.55
  fever: 0.03
  fixed-split-s2: 0.03
  flail-mitral-leaflet: 0.15
  frothy-sputum: 0.03
  generalized-weakness: 0.19
  gradual-onset: 0.35
  hemoptysis: 0.03
  high-bnp: 0.17
  high-troponin: 0.03
  holosystolic-murmur: 0.66
  hyperdynamic-precordium: 0.17
  hypotension: 0.03
  hypoxemia: 0.17
  incidental-presentation: 0.17
  irregularly-irregular-pulse: 0.17
  jugular-venous-distension: 0.17
  known-atrial-fibrillation: 0.17
  known-heart-failure: 0.17
  late-systolic-murmur: 0.03
  left-atrial-enlargement: 0.66
  left-sternal-border-murmur: 0.03
  loud-p2: 0.17
  marked-tachypnea: 0.03
  midsystolic-click: 0.03
  murmur-louder-with-handgrip: 0.2
  murmur-radiating-to-axilla: 0.66
  murmur-softer-with-valsalva: 0.08
  new-murmur: 0.17
  nocturnal-cough: 0.03
  orthopnea: 0.42
  palpitations: 0.32
  paroxysmal-nocturnal-dyspnea: 0.17
  precordial-thrill: 0.07
  productive-cough: 0.03
  progressive-course: 0.25
  progressive-dyspnea: 0.42
  pulmonary-edema: 0.17
  pulmonary-hypertension: 0.17
  respiratory-distress: 0.03
  s3-gallop: 0.22
  shock: 0.03
  soft-s1: 0.42
  sudden-dyspnea: 0.08
  sudden-onset: 0.08
  sweating: 0.03
  tachycardia: 0.17
  tachypnea: 0.17
  valve-vegetation: 0.03
