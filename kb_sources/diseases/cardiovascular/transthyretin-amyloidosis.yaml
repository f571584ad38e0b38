# yaml-language-server: $schema=../../schema/disease.json
name: Transthyretin amyloidosis
synonyms:
  - ATTR amyloidosis
  - transthyretin cardiac amyloidosis
  - wild-type ATTR
  - hereditary ATTR
  - senile systemic amyloidosis
  - familial amyloid polyneuropathy
icd10cm: [E85.82, E85.1]
expected: 0.00003
ages: {"<15": 0.001, 15-44: 0.08, 45-64: 0.6, 65+: 4.5}
usual_ages: {from: 52, to: 89}
sexes: {male: 4, female: 1}
urgency: routine
course: chronic
broader: amyloidosis
causes:
  atrial-fibrillation: 0.4
  carpal-tunnel-syndrome: 0.35
  congestive-heart-failure: 0.65
  restrictive-cardiomyopathy: 0.4
risks:
  african-ancestry: 2.5
  cardiac-device: 4
  family-cardiomyopathy: 5
  family-neuromuscular-disease: 8
  known-atrial-fibrillation: 4
  known-heart-failure: 6
  known-spine-degeneration: 2
findings:
  amyloid-deposits: 0.88
  ascites: 0.12
  axonal-neuropathy: 0.32
  biatrial-enlargement: 0.6
  bibasilar-crackles: 0.35
  bilateral-leg-edema: 0.4
  burning-pain: 0.2
  canal-stenosis: 0.18
  cardiac-bone-tracer-uptake: 0.88
  cardiomegaly: 0.48
  carpal-tunnel: 0.45
  chronic-diarrhea: 0.14
  constipation: 0.14
  course-days: 0.05
  course-hours: 0.01
  course-months: 0.78
  course-weeks: 0.16
  diastolic-dysfunction: 0.82
  distal-paresthesia: 0.38
  distal-weakness: 0.18
  dizziness: 0.25
  early-satiety: 0.12
  ecg-atrial-fibrillation: 0.48
  ecg-av-block: 0.3
  ecg-left-axis: 0.3
  ecg-low-voltage: 0.35
  ecg-lvh: 0.62
  ecg-q-waves: 0.35
  ecg-rbbb: 0.17
  echo-aortic-stenosis: 0.1
  erectile-dysfunction: 0.14
  exercise-intolerance: 0.5
  exertional-dyspnea: 0.7
  fatigue: 0.57
  floaters: 0.05
  gait-disturbance: 0.22
  generalized-weakness: 0.26
  hand-numbness: 0.35
  hepatomegaly: 0.15
  high-bnp: 0.75
  high-creatinine: 0.35
  high-troponin: 0.65
  hyporeflexia: 0.28
  hypotension: 0.17
  infiltrated-myocardium: 0.72
  jugular-venous-distension: 0.35
  late-gadolinium-enhancement: 0.82
  low-ejection-fraction: 0.32
  malaise: 0.2
  muscle-atrophy: 0.15
  orthopnea: 0.4
  orthostatic-hypotension: 0.25
  palpitations: 0.2
  paroxysmal-nocturnal-dyspnea: 0.22
  pericardial-effusion: 0.28
  peripheral-neuropathy: 0.35
  pleural-effusion: 0.28
  progressive-course: 0.62
  pulmonary-edema: 0.26
  restrictive-filling: 0.45
  s3-gallop: 0.18
  syncope: 0.14
  systolic-anterior-motion: 0.02
  tendon-discontinuity: 0.1
  transthyretin-amyloid: 0.85
  ttr-mutation: 0.35
  weight-loss: 0.22
