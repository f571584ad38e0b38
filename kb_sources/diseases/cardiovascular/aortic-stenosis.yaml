# yaml-language-server: $schema=../../schema/disease.json
name: Aortic stenosis
synonyms: [aortic valve stenosis, calcific aortic stenosis, degenerative aortic stenosis, narrowed aortic valve]
mondo: MONDO:0042981
icd10cm: [I35.0, I35.2, I06.0]
icd9cm: ["395.0", {code: "424.1", share: 0.75}, "746.3"]
expected: 0.0006
ages: {"<15": 0.04, 15-44: 0.06, 45-64: 0.6, 65+: 5}
usual_ages: {from: 55, to: 92}
sexes: {male: 1.3, female: 1}
urgency: urgent
course: chronic
causes:
  angina-pectoris: 0.2
  atrial-fibrillation: 0.15
  congestive-heart-failure: 0.3
  gastrointestinal-angiodysplasia: 0.02
risks:
  chest-radiation: 5
  known-congenital-heart-disease: 3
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
  anemia: 0.15
  aortic-area-murmur: 0.66
  apical-murmur: 0.03
  bibasilar-crackles: 0.17
  bicuspid-aortic-valve: 0.17
  bilateral-leg-edema: 0.17
  cardiac-arrest: 0.03
  cardiomegaly: 0.17
  carotid-bruit: 0.17
  chest-pain-relieved-by-rest: 0.17
  chest-pain: 0.42
  chest-tightness: 0.25
  course-days: 0.07
  course-hours: 0.08
  course-months: 0.68
  course-weeks: 0.17
  diastolic-dysfunction: 0.17
  displaced-apex: 0.03
  dizziness: 0.3
  early-diastolic-murmur: 0.03
  ecg-atrial-fibrillation: 0.03
  ecg-lbbb: 0.03
  ecg-left-axis: 0.17
  ecg-lvh: 0.66
  ecg-t-wave-inversion: 0.2
  echo-aortic-stenosis: 0.95
  ejection-click: 0.07
  elevated-blood-pressure: 0.42
  episodic-course: 0.17
  exercise-intolerance: 0.42
  exertional-chest-pain: 0.33
  exertional-dyspnea: 0.72
  exertional-symptoms: 0.8
  exertional-syncope: 0.16
  fatigue: 0.42
  fecal-occult-blood: 0.03
  generalized-weakness: 0.19
  gi-bleeding: 0.03
  gradual-onset: 0.4
  gut-vascular-ectasia: 0.02
  hematochezia: 0.03
  high-bnp: 0.4
  incidental-presentation: 0.17
  jugular-venous-distension: 0.03
  lasting-minutes: 0.03
  left-atrial-enlargement: 0.17
  left-sternal-border-murmur: 0.17
  low-ejection-fraction: 0.03
  low-von-willebrand-factor: 0.03
  melena: 0.03
  microcytosis: 0.03
  murmur-radiating-to-carotids: 0.66
  murmur-softer-with-valsalva: 0.17
  narrow-pulse-pressure: 0.17
  orthopnea: 0.17
  pallor: 0.03
  palpitations: 0.12
  paradoxical-split-s2: 0.06
  paroxysmal-nocturnal-dyspnea: 0.12
  precordial-thrill: 0.17
  pressure-chest-pain: 0.17
  presyncope: 0.22
  progressive-course: 0.25
  progressive-dyspnea: 0.17
  pulmonary-edema: 0.03
  pulsus-parvus-et-tardus: 0.42
  rapid-recovery: 0.15
  relief-with-rest: 0.35
  s4-gallop: 0.42
  schistocytes: 0.03
  soft-s2: 0.42
  substernal-chest-pain: 0.17
  sustained-apical-impulse: 0.42
  symptoms-resolved: 0.03
  syncope: 0.22
  systolic-ejection-murmur: 0.88
  thoracic-aortic-dilation: 0.1
  thready-pulse: 0.05
