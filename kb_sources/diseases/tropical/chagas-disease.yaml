# yaml-language-server: $schema=../../schema/disease.json
name: Chagas disease
synonyms:
  - American trypanosomiasis
  - Trypanosoma cruzi infection
  - Chagas cardiomyopathy
  - chagasic megaesophagus
mondo: MONDO:0001444
icd10cm: [B57]
expected: 0.000003
ages: {"<15": 0.15, 15-44: 0.8, 45-64: 1.6, 65+: 1.3}
usual_ages: {from: 12, to: 72}
urgency: routine
course: chronic
causes:
  congestive-heart-failure: 0.3
  ventricular-tachycardia: 0.1
risks:
  immigrant: 20
  rural-residence: 5
  triatomine-exposure: 1000
findings:
  abdominal-distension: 0.12
  bilateral-leg-edema: 0.28
  bradycardia: 0.2
  cardiomegaly: 0.42
  cerebral-infarct: 0.06
  chest-pain: 0.24
  constipation: 0.22
  course-days: 0.1
  course-hours: 0.03
  course-months: 0.7
  course-weeks: 0.17
  dilated-colon: 0.12
  dilated-esophagus: 0.15
  dilated-left-ventricle: 0.4
  dysphagia: 0.2
  ecg-atrial-fibrillation: 0.12
  ecg-av-block: 0.2
  ecg-complete-heart-block: 0.07
  ecg-left-axis: 0.32
  ecg-rbbb: 0.48
  ecg-t-wave-inversion: 0.25
  ecg-ventricular-ectopy: 0.38
  echo-mitral-regurgitation: 0.22
  esophageal-aperistalsis: 0.12
  exertional-dyspnea: 0.45
  fatigue: 0.45
  fever: 0.16
  generalized-weakness: 0.2
  global-hypokinesis: 0.28
  hepatomegaly: 0.15
  high-bnp: 0.42
  incidental-presentation: 0.18
  intracardiac-thrombus: 0.08
  irregular-pulse: 0.25
  jugular-venous-distension: 0.18
  late-gadolinium-enhancement: 0.38
  latin-america-stay: 0.92
  low-ejection-fraction: 0.42
  lymphadenopathy: 0.08
  malaise: 0.16
  orthopnea: 0.18
  palpitations: 0.38
  pericardial-effusion: 0.08
  presyncope: 0.22
  regurgitation: 0.12
  splenomegaly: 0.07
  syncope: 0.17
  trypanosoma-cruzi: 0.95
  trypanosomes: 0.16
  unilateral-eyelid-swelling: 0.06
  ventricular-outpouching: 0.24
  weight-loss: 0.14
  abdominal-pain: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  cough: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  diarrhea: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  headache: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  myalgia: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  pallor: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  rash: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
