# yaml-language-server: $schema=../../schema/disease.json
name: Persistent left superior vena cava
synonyms: [PLSVC, persistent left SVC, isolated persistent left superior vena cava]
icd10cm: [Q26.1]
expected: 0.000001
ages: {"<15": 0.6, 15-44: 0.7, 45-64: 1.2, 65+: 1.6}
usual_ages: {from: 0.1, to: 84}
urgency: routine
course: chronic
findings:
  anomalous-pulmonary-vein: 0.06
  bradycardia: 0.13
  cardiac-device: 0.22
  central-venous-catheter: 0.42
  chest-pain: 0.13
  congenital-anomalies: 0.15
  course-days: 0.17
  course-hours: 0.15
  course-months: 0.3
  course-weeks: 0.1
  dizziness: 0.12
  dyspnea: 0.25
  ecg-atrial-fibrillation: 0.13
  ecg-av-block: 0.12
  ecg-sinus-pauses: 0.08
  echo-atrial-shunt: 0.15
  fatigue: 0.12
  heart-murmur: 0.12
  incidental-presentation: 0.85
  left-sided-svc: 0.95
  on-dialysis: 0.17
  palpitations: 0.15
  prenatal-detection: 0.06
  right-atrial-enlargement: 0.13
  right-to-left-shunt: 0.08
  syncope: 0.13
  widened-mediastinum: 0.1
