# yaml-language-server: $schema=../../schema/disease.json
name: Ebstein anomaly
synonyms:
  - Ebstein malformation
  - Ebstein's anomaly of the tricuspid valve
  - Ebstein disease
mondo: MONDO:0009144
icd10cm: [Q22.5]
expected: 0.000006
ages: {"<15": 3, 15-44: 1.2, 45-64: 0.5, 65+: 0.2}
usual_ages: {from: 0, to: 58}
urgency: routine
course: chronic
causes:
  tricuspid-regurgitation: 0.6
  wolff-parkinson-white-syndrome: 0.15
risks:
  known-congenital-heart-disease: 25
findings:
  abdominal-distension: 0.08
  ascites: 0.08
  bilateral-leg-edema: 0.24
  cardiomegaly: 0.72
  cerebral-infarct: 0.04
  chest-pain: 0.14
  clubbing: 0.13
  course-days: 0.12
  course-hours: 0.1
  course-months: 0.63
  course-weeks: 0.15
  cyanosis: 0.35
  dilated-ivc: 0.18
  displaced-tricuspid-valve: 0.95
  dizziness: 0.18
  ecg-atrial-fibrillation: 0.12
  ecg-atrial-flutter: 0.08
  ecg-av-block: 0.25
  ecg-preexcitation: 0.2
  ecg-rbbb: 0.65
  ecg-right-axis: 0.25
  ecg-short-pr: 0.17
  ecg-svt: 0.22
  echo-atrial-shunt: 0.6
  echo-tricuspid-regurgitation: 0.88
  erythrocytosis: 0.13
  exercise-intolerance: 0.45
  exertional-dyspnea: 0.6
  fatigue: 0.48
  fixed-split-s2: 0.35
  gallop: 0.25
  generalized-weakness: 0.22
  hepatojugular-reflux: 0.1
  hepatomegaly: 0.12
  high-bnp: 0.28
  holosystolic-murmur: 0.62
  hypoxemia: 0.35
  incidental-presentation: 0.17
  jugular-venous-distension: 0.24
  left-sternal-border-murmur: 0.55
  malaise: 0.17
  murmur-louder-with-inspiration: 0.2
  newborn: 0.15
  palpitations: 0.48
  poor-feeding: 0.1
  right-atrial-enlargement: 0.85
  right-heart-strain: 0.85
  right-to-left-shunt: 0.3
  syncope: 0.08
  tachycardia: 0.25
  tachypnea: 0.17
  weight-gain: 0.08
  arterial-thrombosis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
