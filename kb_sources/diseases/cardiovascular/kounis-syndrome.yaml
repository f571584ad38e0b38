# yaml-language-server: $schema=../../schema/disease.json
name: Kounis syndrome
synonyms: [allergic angina, allergic myocardial infarction, allergic acute coronary syndrome]
icd10cm: [I24.89]
expected: 0.000002
ages: {"<15": 0.05, 15-44: 0.6, 45-64: 1.8, 65+: 1.5}
usual_ages: {from: 25, to: 80}
sexes: {male: 2.5, female: 1}
urgency: emergency
course: acute
risks:
  allergen-exposure: 10
  beta-lactam-use: 10
  insect-sting: 30
  iodinated-contrast: 10
  new-medication: 5
findings:
  angioedema: 0.28
  cardiac-arrest: 0.15
  chest-pain: 0.85
  chest-tightness: 0.4
  coronary-spasm: 0.4
  coronary-stenosis: 0.28
  course-days: 0.04
  course-hours: 0.96
  dizziness: 0.22
  dyspnea: 0.55
  ecg-regional-st-elevation: 0.75
  ecg-st-depression: 0.28
  eosinophilia: 0.15
  fatigue: 0.19
  flushing: 0.28
  high-ige: 0.4
  high-troponin: 0.65
  high-tryptase: 0.65
  hypotension: 0.55
  nausea: 0.28
  palpitations: 0.15
  pressure-chest-pain: 0.4
  pruritus: 0.55
  rash: 0.65
  regional-wall-motion-abnormality: 0.4
  sudden-onset: 0.75
  sweating: 0.4
  syncope: 0.15
  tachycardia: 0.4
  throat-tightness: 0.12
  unobstructed-coronaries: 0.55
  urticaria: 0.55
  vomiting: 0.13
  wheezing: 0.28
