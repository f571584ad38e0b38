# yaml-language-server: $schema=../../schema/disease.json
name: Sinus of Valsalva aneurysm
synonyms:
  - ruptured sinus of Valsalva aneurysm
  - aortic sinus aneurysm
  - ruptured sinus of Valsalva
mondo: MONDO:0015197
icd10cm: [Q25.43]
expected: 0.000004
ages: {"<15": 0.3, 15-44: 2, 45-64: 1, 65+: 0.4}
usual_ages: {from: 18, to: 70}
sexes: {male: 3, female: 1}
urgency: urgent
course: acute
causes:
  aortic-regurgitation: 0.3
  congestive-heart-failure: 0.5
risks:
  asian-ancestry: 4
  chest-trauma: 3
  known-congenital-heart-disease: 12
  known-connective-tissue-disorder: 10
  prior-endocarditis: 10
  strenuous-exercise: 3
findings:
  aortic-sinus-outpouching: 0.95
  bibasilar-crackles: 0.29
  bicuspid-aortic-valve: 0.1
  bilateral-leg-edema: 0.32
  bounding-pulse: 0.45
  cardiomegaly: 0.4
  chest-pain: 0.38
  continuous-murmur: 0.68
  cough: 0.17
  course-days: 0.3
  course-hours: 0.25
  course-months: 0.23
  course-weeks: 0.22
  dilated-aortic-root: 0.55
  dilated-left-ventricle: 0.35
  dyspnea: 0.72
  early-diastolic-murmur: 0.22
  ecg-av-block: 0.09
  ecg-lvh: 0.25
  ecg-rbbb: 0.14
  echo-aortic-regurgitation: 0.42
  echo-tricuspid-regurgitation: 0.3
  echo-ventricular-shunt: 0.32
  exertional-dyspnea: 0.58
  fatigue: 0.47
  fever: 0.08
  generalized-weakness: 0.21
  hepatomegaly: 0.22
  high-bnp: 0.61
  high-troponin: 0.2
  hypotension: 0.14
  incidental-presentation: 0.18
  jugular-venous-distension: 0.29
  left-sternal-border-murmur: 0.58
  malaise: 0.16
  new-murmur: 0.42
  orthopnea: 0.32
  palpitations: 0.45
  paroxysmal-nocturnal-dyspnea: 0.18
  pleural-effusion: 0.17
  precordial-thrill: 0.42
  pulmonary-edema: 0.22
  pulmonary-hypertension: 0.32
  right-atrial-enlargement: 0.35
  right-heart-strain: 0.38
  rv-outflow-obstruction: 0.09
  s3-gallop: 0.14
  sudden-chest-pain: 0.24
  sudden-dyspnea: 0.3
  syncope: 0.08
  tachycardia: 0.45
  wide-pulse-pressure: 0.52
