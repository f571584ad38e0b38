# yaml-language-server: $schema=../../schema/disease.json
name: Hypertensive heart disease
synonyms: [hypertensive cardiomyopathy, hypertensive left ventricular hypertrophy, hypertensive cardiopathy]
mondo: MONDO:0001302
icd10cm: [I11.9]
expected: 0.0001
ages: {"<15": 0.005, 15-44: 0.3, 45-64: 1.5, 65+: 2.5}
usual_ages: {from: 42, to: 89}
urgency: routine
course: chronic
causes:
  atrial-fibrillation: 0.1
  congestive-heart-failure: 0.2
risks:
  african-ancestry: 2
  known-kidney-disease: 2
  known-sleep-apnea: 2
  medication-nonadherence: 3
  obesity: 1.6
findings:
  antihypertensive-use: 0.55
  bibasilar-crackles: 0.1
  cardiomegaly: 0.35
  chest-pain: 0.22
  chest-tightness: 0.1
  course-days: 0.1
  course-hours: 0.03
  course-months: 0.7
  course-weeks: 0.17
  diastolic-dysfunction: 0.7
  displaced-apex: 0.15
  dizziness: 0.15
  dyspnea: 0.58
  ecg-atrial-fibrillation: 0.12
  ecg-left-axis: 0.2
  ecg-lvh: 0.6
  ecg-nonspecific-st-t: 0.35
  ecg-t-wave-inversion: 0.25
  elevated-blood-pressure: 0.8
  exercise-intolerance: 0.3
  exertional-chest-pain: 0.1
  exertional-dyspnea: 0.55
  fatigue: 0.35
  gradual-onset: 0.35
  headache: 0.22
  high-bnp: 0.35
  high-creatinine: 0.2
  hypertensive-retinopathy: 0.22
  incidental-presentation: 0.25
  irregular-pulse: 0.1
  known-hypertension: 0.92
  left-atrial-enlargement: 0.55
  leg-edema: 0.22
  low-ejection-fraction: 0.1
  nocturia: 0.12
  orthopnea: 0.12
  palpitations: 0.22
  paroxysmal-nocturnal-dyspnea: 0.06
  proteinuria: 0.22
  s4-gallop: 0.35
  sustained-apical-impulse: 0.35
  systolic-murmur: 0.15
