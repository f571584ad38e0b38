# yaml-language-server: $schema=../../schema/disease.json
name: Benign paroxysmal positional vertigo
synonyms: [benign positional vertigo, BPPV, canalithiasis, cupulolithiasis]
mondo: MONDO:8000018
icd10cm: [H81.1]
icd9cm: ["386.11"]
expected: 0.0015
ages: {"<15": 0.02, 15-44: 0.45, 45-64: 1.4, 65+: 2.3}
usual_ages: {from: 30, to: 83}
sexes: {male: 1, female: 2}
urgency: routine
course: relapsing
risks:
  head-trauma: 10
  immobility: 2
  known-migraine: 2
  known-osteoporosis: 2
  recent-dental-procedure: 2
  recent-respiratory-infection: 1.3
findings:
  abrupt-offset: 0.15
  anorexia: 0.12
  anticipatory-anxiety: 0.03
  anxiety: 0.17
  blurred-vision: 0.03
  brief-vertigo: 0.8
  course-days: 0.38
  course-hours: 0.32
  course-months: 0.1
  course-weeks: 0.2
  dix-hallpike-positive: 0.82
  dizziness: 0.94
  episodic-course: 0.66
  fall: 0.08
  functional-impairment: 0.12
  gait-disturbance: 0.17
  lasting-minutes: 0.1
  low-vitamin-d: 0.03
  nausea: 0.55
  neck-stiffness: 0.05
  nystagmus: 0.66
  pallor: 0.03
  peripheral-nystagmus: 0.3
  positional-vertigo: 0.94
  postural-instability: 0.25
  presyncope: 0.06
  recurrent-falls: 0.06
  relief-with-rest: 0.17
  retching: 0.08
  seconds-long-pain: 0.66
  sudden-onset: 0.42
  sweating: 0.08
  symptoms-resolved: 0.42
  symptoms-worse-lying-down: 0.42
  vertigo: 0.94
  vomiting: {rate: 0.208, source: NHAMCS 2016-2021 without 2019, n: 41}  # written as 0.17
  worse-in-morning: 0.18
  worse-with-use: 0.17
  headache: {rate: 0.164, source: NHAMCS 2016-2021 without 2019, n: 41}  # added by counting
  severe-hypertension: {rate: 0.132, source: NHAMCS 2016-2021 without 2019, n: 40}  # added by counting
