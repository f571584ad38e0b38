# yaml-language-server: $schema=../../schema/disease.json
name: Atrial septal defect
synonyms:
  - secundum atrial septal defect
  - ostium primum defect
  - sinus venosus defect
  - interatrial communication
mondo: MONDO:0006664
icd10cm: [Q21.10, Q21.11, Q21.14, Q21.15, Q21.16, Q21.19]
expected: 0.00015
ages: {"<15": 3, 15-44: 1, 45-64: 0.7, 65+: 0.5}
usual_ages: {from: 0.1, to: 68}
sexes: {male: 0.5, female: 1}
urgency: routine
course: chronic
causes:
  atrial-fibrillation: 0.1
  pulmonary-arterial-hypertension: 0.08
risks:
  known-congenital-heart-disease: 20
  known-down-syndrome: 20
  prenatal-alcohol-exposure: 4
findings:
  anomalous-pulmonary-vein: 0.08
  bilateral-leg-edema: 0.1
  cardiomegaly: 0.45
  cerebral-infarct: 0.04
  chest-pain: 0.12
  course-days: 0.07
  course-hours: 0.03
  course-months: 0.75
  course-weeks: 0.15
  cyanosis: 0.05
  diastolic-rumble: 0.1
  dilated-pulmonary-artery: 0.45
  dizziness: 0.1
  ecg-atrial-fibrillation: 0.12
  ecg-atrial-flutter: 0.06
  ecg-av-block: 0.12
  ecg-left-axis: 0.08
  ecg-rbbb: 0.6
  ecg-right-axis: 0.45
  ecg-rvh: 0.25
  echo-atrial-shunt: 0.95
  echo-tricuspid-regurgitation: 0.45
  exercise-intolerance: 0.38
  exertional-dyspnea: 0.5
  failure-to-thrive: 0.07
  fatigue: 0.38
  fixed-split-s2: 0.6
  hepatomegaly: 0.06
  high-bnp: 0.2
  hypoxemia: 0.08
  incidental-presentation: 0.4
  jugular-venous-distension: 0.1
  left-atrial-enlargement: 0.25
  loud-p2: 0.22
  palpitations: 0.3
  parasternal-heave: 0.28
  pulmonary-hypertension: 0.35
  pulmonic-area-murmur: 0.6
  recurrent-headache: 0.1
  recurrent-respiratory-infections: 0.15
  right-atrial-enlargement: 0.7
  right-heart-strain: 0.7
  right-to-left-shunt: 0.1
  syncope: 0.04
  systolic-ejection-murmur: 0.65
