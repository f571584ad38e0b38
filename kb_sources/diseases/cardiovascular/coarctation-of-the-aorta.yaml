# yaml-language-server: $schema=../../schema/disease.json
name: Coarctation of the aorta
synonyms:
  - aortic coarctation
  - coarctation
  - juxtaductal coarctation
mondo: MONDO:0007345
icd10cm: [Q25.1]
expected: 0.00003
ages: {"<15": 5, 15-44: 1, 45-64: 0.25, 65+: 0.1}
usual_ages: {from: 0.01, to: 50}
sexes: {male: 1.7, female: 1}
urgency: urgent
course: chronic
risks:
  known-congenital-heart-disease: 15
  known-turner-syndrome: 100
findings:
  acidemia: 0.07
  aortic-area-murmur: 0.25
  aortic-narrowing: 0.95
  asymmetric-pulses-or-pressure: 0.7
  bicuspid-aortic-valve: 0.5
  cardiomegaly: 0.35
  chest-pain: 0.14
  claudication: 0.22
  continuous-murmur: 0.12
  cool-foot: 0.18
  course-days: 0.15
  course-hours: 0.08
  course-months: 0.65
  course-weeks: 0.12
  differential-cyanosis: 0.05
  diminished-leg-pulses: 0.75
  dizziness: 0.12
  ecg-lvh: 0.52
  echo-ductal-flow: 0.15
  echo-ventricular-shunt: 0.12
  ejection-click: 0.22
  elevated-blood-pressure: 0.78
  epistaxis: 0.1
  exercise-intolerance: 0.25
  exertional-dyspnea: 0.3
  failure-to-thrive: 0.08
  fatigue: 0.25
  headache: 0.3
  hepatomegaly: 0.1
  high-bnp: 0.25
  hypertensive-retinopathy: 0.1
  incidental-presentation: 0.38
  interscapular-murmur: 0.45
  leg-weakness: 0.1
  low-ankle-brachial-index: 0.55
  low-ejection-fraction: 0.12
  newborn: 0.15
  palpitations: 0.1
  poor-feeding: 0.15
  pulmonary-edema: 0.1
  radiofemoral-delay: 0.7
  resistant-hypertension: 0.3
  respiratory-distress: 0.12
  rib-notching: 0.38
  s4-gallop: 0.12
  severe-hypertension: 0.2
  shock: 0.06
  systolic-murmur: 0.72
  tachycardia: 0.2
  tachypnea: 0.18
  thoracic-aortic-dilation: 0.2
  tiring-with-feeds: 0.1
