# yaml-language-server: $schema=../../schema/disease.json
name: Aortic stenosis
synonyms: [aortic valve stenosis, calcific aortic stenosis]
mondo: MONDO:0042981
icd10cm: [I35.0, I35.2, I06.0]
icd9cm: ["395.0", {code: "424.1", share: 0.75}, "746.3"]
expected: 0.0006
ages: {"<15": 0.05, 15-44: 0.05, 45-64: 0.4, 65+: 2}
sexes: {male: 1, female: 0.75}
urgency: urgent
course: chronic
causes:
  angina-pectoris: 0.2
  atrial-fibrillation: 0.15
  congestive-heart-failure: 0.3
risks:
  chest-radiation: 5
  known-coronary-disease: 1.8
  known-diabetes: 1.3
  known-hyperlipidemia: 1.4
  known-hypertension: 1.4
  known-kidney-disease: 2
  known-turner-syndrome: 10
  known-valve-disease: 20
  prior-rheumatic-fever: 8
  smoking: 1.2
findings:
  anemia: 0.025
  aortic-area-murmur: 0.8
  apical-murmur: 0.025
  bibasilar-crackles: 0.2
  bicuspid-aortic-valve: 0.2
  bilateral-leg-edema: 0.2
  cardiac-arrest: 0.025
  cardiomegaly: 0.2
  carotid-bruit: 0.2
  chest-pain-relieved-by-rest: 0.2
  chest-tightness: 0.2
  course-hours: 0.2
  course-months: 0.8
  course-weeks: 0.2
  diastolic-dysfunction: 0.2
  displaced-apex: 0.025
  dizziness: 0.5
  early-diastolic-murmur: 0.025
  ecg-atrial-fibrillation: 0.025
  ecg-lbbb: 0.025
  ecg-left-axis: 0.2
  ecg-lvh: 0.8
  echo-aortic-stenosis: 0.985
  ejection-click: 0.2
  elevated-blood-pressure: 0.5
  episodic-course: 0.2
  exercise-intolerance: 0.5
  exertional-chest-pain: 0.5
  exertional-dyspnea: 0.8
  exertional-syncope: 0.5
  fatigue: 0.5
  fecal-occult-blood: 0.025
  gi-bleeding: 0.025
  hematochezia: 0.025
  high-bnp: 0.2
  incidental-presentation: 0.2
  jugular-venous-distension: 0.025
  lasting-minutes: 0.025
  left-atrial-enlargement: 0.2
  left-sternal-border-murmur: 0.2
  low-ejection-fraction: 0.025
  low-von-willebrand-factor: 0.025
  melena: 0.025
  microcytosis: 0.025
  murmur-radiating-to-carotids: 0.8
  murmur-softer-with-valsalva: 0.5
  narrow-pulse-pressure: 0.2
  orthopnea: 0.2
  pallor: 0.025
  palpitations: 0.025
  paradoxical-split-s2: 0.2
  paroxysmal-nocturnal-dyspnea: 0.025
  precordial-thrill: 0.2
  pressure-chest-pain: 0.2
  presyncope: 0.2
  progressive-dyspnea: 0.2
  pulmonary-edema: 0.025
  pulsus-parvus-et-tardus: 0.5
  rapid-recovery: 0.2
  relief-with-rest: 0.2
  s4-gallop: 0.5
  schistocytes: 0.025
  soft-s2: 0.5
  substernal-chest-pain: 0.2
  sustained-apical-impulse: 0.5
  symptoms-resolved: 0.025
  syncope: 0.5
  systolic-ejection-murmur: 0.985
  thready-pulse: 0.2
