# yaml-language-server: $schema=../../schema/disease.json
name: Ventricular fibrillation
synonyms:
  - VF
  - V-fib
  - ventricular fibrillation arrest
  - idiopathic ventricular fibrillation
mondo: MONDO:0000190
icd10cm: [I49.0, I46.2]
expected: 0.00035
ages: {"<15": 0.06, 15-44: 0.4, 45-64: 1.5, 65+: 2.5}
usual_ages: {from: 30, to: 85}
sexes: {male: 2.8, female: 1}
urgency: emergency
course: acute
risks:
  cardiac-device: 6
  electric-shock-exposure: 15
  family-sudden-death: 5
  known-cardiomyopathy: 12
  known-coronary-disease: 5
  known-heart-failure: 5
  prior-myocardial-infarction: 6
  recent-myocardial-infarction: 20
  stimulant-use: 3
findings:
  acidemia: 0.72
  bradypnea: 0.35
  cardiac-arrest: 0.93
  chest-pain: 0.32
  coma: 0.68
  coronary-stenosis: 0.58
  course-days: 0.05
  course-hours: 0.95
  cyanosis: 0.32
  dizziness: 0.14
  dyspnea: 0.25
  ecg-long-qt: 0.17
  ecg-st-elevation: 0.35
  ecg-ventricular-ectopy: 0.3
  ecg-ventricular-fibrillation: 0.95
  ecg-wide-complex-tachycardia: 0.25
  high-anion-gap: 0.6
  high-ck: 0.48
  high-creatinine: 0.35
  high-lactate: 0.82
  high-transaminases: 0.52
  high-troponin: 0.78
  hyperglycemia: 0.55
  hypokalemia: 0.28
  hypomagnesemia: 0.14
  hypotension: 0.52
  hypoxemia: 0.42
  hypoxic-brain-injury: 0.22
  leukocytosis: 0.52
  low-bicarbonate: 0.65
  low-ejection-fraction: 0.55
  mydriasis: 0.22
  myoclonus: 0.12
  pallor: 0.3
  palpitations: 0.14
  pulmonary-edema: 0.25
  regional-wall-motion-abnormality: 0.4
  respiratory-failure: 0.52
  rib-fracture-seen: 0.2
  seizure: 0.12
  shock: 0.42
  sluggish-pupils: 0.35
  sudden-onset: 0.88
  sweating: 0.14
  syncope: 0.62
  syncope-without-warning: 0.42
