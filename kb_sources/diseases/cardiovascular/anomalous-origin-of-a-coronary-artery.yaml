# yaml-language-server: $schema=../../schema/disease.json
name: Anomalous origin of a coronary artery
synonyms:
  - anomalous coronary artery
  - coronary artery anomaly
  - ALCAPA
  - AAOCA
  - anomalous right coronary artery
  - Bland-White-Garland syndrome
icd10cm: [Q24.5]
expected: 0.000015
ages: {"<15": 1, 15-44: 1.3, 45-64: 1, 65+: 0.5}
usual_ages: {from: 0.2, to: 68}
sexes: {male: 1.5, female: 1}
urgency: urgent
course: relapsing
risks:
  athlete: 5
  known-congenital-heart-disease: 5
findings:
  anomalous-coronary-course: 0.95
  cardiac-arrest: 0.12
  cardiomegaly: 0.15
  chest-pain: 0.6
  chest-pain-radiating-to-arm-or-jaw: 0.15
  chest-pain-relieved-by-rest: 0.25
  chest-tightness: 0.25
  course-days: 0.1
  course-hours: 0.25
  course-months: 0.45
  course-weeks: 0.2
  dilated-left-ventricle: 0.15
  dizziness: 0.15
  ecg-q-waves: 0.12
  ecg-st-depression: 0.18
  ecg-st-elevation: 0.1
  ecg-t-wave-inversion: 0.22
  ecg-ventricular-fibrillation: 0.08
  echo-mitral-regurgitation: 0.18
  episodic-course: 0.45
  exertional-chest-pain: 0.45
  exertional-dyspnea: 0.4
  exertional-symptoms: 0.55
  exertional-syncope: 0.18
  failure-to-thrive: 0.05
  fatigue: 0.2
  high-bnp: 0.15
  high-troponin: 0.25
  incidental-presentation: 0.25
  late-gadolinium-enhancement: 0.15
  low-ejection-fraction: 0.18
  palpitations: 0.25
  positive-stress-test: 0.35
  presyncope: 0.15
  regional-wall-motion-abnormality: 0.18
  sweating: 0.12
  syncope: 0.22
  systolic-murmur: 0.18
  tiring-with-feeds: 0.06
  unobstructed-coronaries: 0.45
  ventricular-arrhythmia: 0.15
