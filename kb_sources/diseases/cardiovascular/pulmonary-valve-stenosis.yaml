# yaml-language-server: $schema=../../schema/disease.json
name: Pulmonary valve stenosis
synonyms:
  - pulmonic stenosis
  - pulmonary stenosis
  - valvular pulmonic stenosis
mondo: MONDO:0006936
icd10cm: [I37.0, Q22.1]
expected: 0.00002
ages: {"<15": 5, 15-44: 0.8, 45-64: 0.3, 65+: 0.2}
usual_ages: {from: 0, to: 45}
urgency: routine
course: chronic
risks:
  known-congenital-heart-disease: 20
  maternal-infection: 2
findings:
  bilateral-leg-edema: 0.08
  cardiomegaly: 0.22
  course-days: 0.08
  course-hours: 0.04
  course-months: 0.78
  course-weeks: 0.1
  cyanosis: 0.12
  dilated-pulmonary-artery: 0.55
  dizziness: 0.1
  dysmorphic-features: 0.08
  ecg-rbbb: 0.2
  ecg-right-axis: 0.52
  ecg-rvh: 0.62
  echo-atrial-shunt: 0.2
  echo-tricuspid-regurgitation: 0.38
  ejection-click: 0.5
  exercise-intolerance: 0.28
  exertional-chest-pain: 0.1
  exertional-dyspnea: 0.4
  exertional-syncope: 0.07
  fatigue: 0.3
  fixed-split-s2: 0.35
  hepatomegaly: 0.07
  hypoxemia: 0.12
  incidental-presentation: 0.52
  jugular-venous-distension: 0.12
  murmur-louder-with-inspiration: 0.32
  newborn: 0.14
  palpitations: 0.12
  parasternal-heave: 0.3
  poor-feeding: 0.07
  precordial-thrill: 0.28
  prominent-a-wave: 0.22
  pulmonic-area-murmur: 0.85
  right-atrial-enlargement: 0.35
  right-sided-valve-disease: 0.88
  right-to-left-shunt: 0.1
  rv-outflow-obstruction: 0.95
  soft-s2: 0.25
  systolic-ejection-murmur: 0.9
