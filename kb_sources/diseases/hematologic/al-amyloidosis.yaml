# yaml-language-server: $schema=../../schema/disease.json
name: AL amyloidosis
synonyms: [primary amyloidosis, light chain amyloidosis, immunoglobulin light chain amyloidosis, primary systemic amyloidosis]
mondo: MONDO:0019438
icd10cm: [E85.81]
expected: 0.00002
ages: {"<15": 0.001, 15-44: 0.1, 45-64: 1.3, 65+: 3}
usual_ages: {from: 45, to: 82}
sexes: {male: 1.4, female: 1}
urgency: urgent
course: chronic
broader: amyloidosis
causes:
  nephrotic-syndrome: 0.35
  restrictive-cardiomyopathy: 0.4
  congestive-heart-failure: 0.35
  carpal-tunnel-syndrome: 0.12
risks:
  known-myeloma: 50
findings:
  abnormal-free-light-chains: 0.93
  amyloid-deposits: 0.95
  anasarca: 0.1
  anemia: 0.25
  anorexia: 0.28
  ascites: 0.1
  axonal-neuropathy: 0.18
  bence-jones-protein: 0.65
  biatrial-enlargement: 0.35
  bibasilar-crackles: 0.2
  bilateral-leg-edema: 0.6
  brittle-nails: 0.05
  bruising: 0.18
  carpal-tunnel: 0.14
  cd138-positive: 0.45
  clonal-b-cells: 0.65
  constipation: 0.17
  course-days: 0.02
  course-months: 0.83
  course-weeks: 0.15
  diarrhea: 0.12
  diastolic-dysfunction: 0.52
  distal-paresthesia: 0.22
  dizziness: 0.25
  dysphagia: 0.09
  early-satiety: 0.14
  ecg-atrial-fibrillation: 0.12
  ecg-low-voltage: 0.4
  ecg-lvh: 0.55
  ecg-q-waves: 0.25
  erectile-dysfunction: 0.2
  exertional-dyspnea: 0.55
  fatigue: 0.7
  foamy-urine: 0.18
  generalized-weakness: 0.35
  gi-bleeding: 0.06
  hepatomegaly: 0.22
  high-alkaline-phosphatase: 0.25
  high-bnp: 0.72
  high-cholesterol: 0.28
  high-creatinine: 0.4
  high-esr: 0.35
  high-troponin: 0.45
  hoarseness: 0.07
  hypoalbuminemia: 0.5
  hypotension: 0.2
  infiltrated-myocardium: 0.45
  jaw-claudication: 0.05
  jugular-venous-distension: 0.28
  late-gadolinium-enhancement: 0.5
  light-chain-amyloid: 0.88
  low-ejection-fraction: 0.17
  low-factor-10: 0.07
  macroglossia: 0.14
  malaise: 0.24
  marrow-plasmacytosis: 0.5
  monoclonal-protein: 0.85
  nephrotic-proteinuria: 0.35
  orthopnea: 0.2
  orthostatic-hypotension: 0.2
  pericardial-effusion: 0.22
  peripheral-neuropathy: 0.18
  pinch-purpura: 0.13
  pleural-effusion: 0.25
  proteinuria: 0.7
  restrictive-filling: 0.35
  splenomegaly: 0.07
  submandibular-swelling: 0.07
  syncope: 0.1
  systolic-anterior-motion: 0.01
  weight-loss: 0.45
  interstitial-opacities: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  abdominal-distension: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  autonomic-instability: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  dry-cough: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  dry-mouth: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  howell-jolly-bodies: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
