# yaml-language-server: $schema=../../schema/disease.json
name: Ventricular septal defect
synonyms:
  - VSD
  - perimembranous VSD
  - muscular VSD
  - interventricular communication
mondo: MONDO:0002070
icd10cm: [Q21.0]
expected: 0.00008
ages: {"<15": 7, 15-44: 0.5, 45-64: 0.15, 65+: 0.08}
usual_ages: {from: 0.01, to: 25}
urgency: routine
course: chronic
causes:
  eisenmenger-syndrome: 0.03
risks:
  known-congenital-heart-disease: 20
  known-down-syndrome: 25
  maternal-diabetes: 3
  prenatal-alcohol-exposure: 5
findings:
  cardiomegaly: 0.42
  chest-retractions: 0.17
  cough: 0.14
  course-days: 0.12
  course-hours: 0.04
  course-months: 0.56
  course-weeks: 0.28
  crackles: 0.12
  cyanosis: 0.04
  diastolic-rumble: 0.14
  dilated-left-ventricle: 0.38
  dilated-pulmonary-artery: 0.22
  displaced-apex: 0.18
  ecg-lvh: 0.3
  ecg-rvh: 0.15
  echo-aortic-regurgitation: 0.07
  echo-ventricular-shunt: 0.95
  exertional-dyspnea: 0.25
  failure-to-thrive: 0.32
  fatigue: 0.2
  fussiness: 0.14
  gallop: 0.1
  hepatomegaly: 0.2
  high-bnp: 0.3
  holosystolic-murmur: 0.85
  hyperdynamic-precordium: 0.25
  incidental-presentation: 0.48
  left-atrial-enlargement: 0.38
  left-sternal-border-murmur: 0.82
  loud-p2: 0.22
  murmur-louder-with-handgrip: 0.2
  newborn: 0.2
  palpitations: 0.07
  parasternal-heave: 0.12
  poor-feeding: 0.32
  precordial-thrill: 0.38
  pulmonary-edema: 0.14
  pulmonary-hypertension: 0.28
  recurrent-respiratory-infections: 0.25
  sweating: 0.2
  tachycardia: 0.3
  tachypnea: 0.35
  tiring-with-feeds: 0.32
  wheezing: 0.08
