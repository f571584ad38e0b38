# yaml-language-server: $schema=../../schema/disease.json
name: Eisenmenger syndrome
synonyms:
  - Eisenmenger complex
  - Eisenmenger physiology
  - Eisenmenger reaction
mondo: MONDO:0019944
icd10cm: [I27.83]
expected: 0.000008
ages: {"<15": 0.4, 15-44: 2, 45-64: 0.8, 65+: 0.15}
usual_ages: {from: 10, to: 58}
sexes: {male: 0.6, female: 1}
urgency: urgent
course: chronic
broader: pulmonary-arterial-hypertension
causes:
  secondary-polycythemia: 0.6
risks:
  known-congenital-heart-disease: 150
  known-down-syndrome: 50
findings:
  abdominal-distension: 0.11
  ascites: 0.11
  bilateral-leg-edema: 0.33
  blurred-vision: 0.1
  cardiomegaly: 0.45
  chest-pain: 0.22
  clubbing: 0.72
  course-days: 0.1
  course-hours: 0.03
  course-months: 0.72
  course-weeks: 0.15
  cyanosis: 0.85
  differential-cyanosis: 0.12
  dilated-ivc: 0.25
  dilated-pulmonary-artery: 0.7
  dizziness: 0.25
  early-diastolic-murmur: 0.22
  ecg-atrial-fibrillation: 0.1
  ecg-rbbb: 0.25
  ecg-right-axis: 0.5
  ecg-rvh: 0.5
  echo-atrial-shunt: 0.28
  echo-ductal-flow: 0.18
  echo-tricuspid-regurgitation: 0.7
  echo-ventricular-shunt: 0.5
  ejection-click: 0.2
  epistaxis: 0.08
  erythrocytosis: 0.75
  exercise-intolerance: 0.55
  exertional-desaturation: 0.55
  exertional-dyspnea: 0.88
  facial-plethora: 0.17
  fatigue: 0.6
  generalized-weakness: 0.27
  headache: 0.22
  hemoptysis: 0.2
  hepatojugular-reflux: 0.14
  hepatomegaly: 0.16
  high-bnp: 0.38
  hyperuricemia: 0.35
  hypoxemia: 0.92
  jugular-venous-distension: 0.33
  loud-p2: 0.6
  low-ferritin: 0.3
  malaise: 0.21
  palpitations: 0.35
  parasternal-heave: 0.35
  progressive-dyspnea: 0.6
  proteinuria: 0.2
  pulmonary-hypertension: 0.95
  refractory-hypoxemia: 0.45
  right-atrial-enlargement: 0.55
  right-heart-strain: 0.75
  right-to-left-shunt: 0.92
  ring-enhancing-lesion: 0.03
  symptoms-since-childhood: 0.45
  syncope: 0.17
  systolic-murmur: 0.45
  tachycardia: 0.3
  tachypnea: 0.25
  thrombocytopenia: 0.25
  weight-gain: 0.11
  ecg-svt: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  muscle-weakness: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hoarseness: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  lethargy: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  respiratory-distress: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
