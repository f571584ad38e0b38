# yaml-language-server: $schema=../../schema/disease.json
name: Tetralogy of Fallot
synonyms:
  - Fallot tetralogy
  - TOF
  - Fallot's
  - tet spells
mondo: MONDO:0008542
icd10cm: [Q21.3]
expected: 0.000025
ages: {"<15": 8, 15-44: 0.5, 45-64: 0.12, 65+: 0.03}
usual_ages: {from: 0, to: 6}
sexes: {male: 1.2, female: 1}
urgency: urgent
course: chronic
risks:
  known-congenital-heart-disease: 30
  known-down-syndrome: 15
  maternal-diabetes: 3
  prenatal-alcohol-exposure: 3
findings:
  acidemia: 0.12
  anomalous-aortic-arch: 0.2
  boot-shaped-heart: 0.52
  clubbing: 0.35
  course-days: 0.17
  course-hours: 0.18
  course-months: 0.48
  course-weeks: 0.17
  cyanosis: 0.78
  deletion-22q11: 0.14
  ecg-rbbb: 0.2
  ecg-right-axis: 0.7
  ecg-rvh: 0.85
  echo-atrial-shunt: 0.25
  echo-ductal-flow: 0.2
  echo-ventricular-shunt: 0.93
  erythrocytosis: 0.42
  exercise-intolerance: 0.35
  exertional-dyspnea: 0.48
  failure-to-thrive: 0.35
  fatigue: 0.28
  fussiness: 0.22
  growth-delay: 0.38
  hypercyanotic-spells: 0.42
  hypoxemia: 0.8
  left-sternal-border-murmur: 0.62
  lethargy: 0.12
  low-birth-weight: 0.2
  newborn: 0.28
  onset-at-birth: 0.3
  overriding-aorta: 0.92
  palpitations: 0.08
  parasternal-heave: 0.35
  poor-feeding: 0.3
  precordial-thrill: 0.28
  pulmonic-area-murmur: 0.68
  refractory-hypoxemia: 0.35
  right-to-left-shunt: 0.68
  rv-outflow-obstruction: 0.93
  seizure: 0.04
  severe-hypoxemia: 0.35
  soft-s2: 0.45
  symptoms-since-childhood: 0.3
  syncope: 0.12
  systolic-ejection-murmur: 0.85
  tachycardia: 0.3
  tachypnea: 0.38
  tiring-with-feeds: 0.28
