# yaml-language-server: $schema=../../schema/disease.json
name: Vasovagal syncope
synonyms: [common faint, neurally mediated syncope, neurocardiogenic syncope, reflex syncope, simple faint, situational syncope, vasovagal attack, vasovagal episode]
icd10cm: [R55]
icd9cm: [{code: "780.2", share: 0.3}]
expected: 0.005
ages: {"<15": 0.6, 15-44: 1.4, 45-64: 0.8, 65+: 1}
usual_ages: {from: 11, to: 75}
sexes: {male: 1, female: 1.5}
urgency: routine
course: relapsing
risks:
  acute-emotional-shock: 5
  alcohol-binge: 2
  family-similar-illness: 2
  fasting: 8
  heat-exposure: 12
  low-fluid-intake: 4
  pregnancy: 2
  prolonged-standing: 5
  psychosocial-stress: 1.5
  recent-trauma: 1.5
  recent-vaccination: 2
findings:
  abrasions: 0.05
  anxiety: 0.17
  blurred-vision: 0.17
  bradycardia: {probability: 0.01, source: NHAMCS 2016-2021 without 2019, n: 648}  # written as 0.17
  cool-extremities: 0.17
  course-days: 0.07
  course-hours: 0.8
  course-months: 0.1
  course-weeks: 0.03
  crampy-abdominal-pain: 0.05
  dehydration: 0.1
  dizziness: 0.66
  ecg-sinus-pauses: 0.03
  episodic-course: 0.42
  fall: 0.28
  fatigue: 0.17
  flushing: 0.22
  generalized-weakness: 0.17
  head-trauma: 0.1
  headache: 0.08
  hearing-loss: 0.05
  hyperventilation: 0.03
  hypotension: {rate: 0.0178, source: NHAMCS 2016-2021 without 2019, n: 675}  # written as 0.17
  lasting-minutes: 0.17
  myoclonus: 0.1
  nausea: 0.5
  orthostatic-hypotension: 0.03
  orthostatic-intolerance: 0.18
  pallor: 0.66
  palpitations: 0.17
  paresthesia: 0.06
  peripheral-vision-loss: 0.2
  positive-tilt-test: 0.45
  presyncope: 0.42
  rapid-recovery: 0.85
  relief-with-rest: 0.25
  scalp-wound: 0.04
  seconds-long-pain: 0.25
  sudden-onset: 0.42
  sweating: 0.5
  symptoms-resolved: 0.8
  syncope: 0.92
  syncope-prodrome: 0.66
  syncope-situational-trigger: 0.66
  thready-pulse: 0.03
  tinnitus: 0.12
  urinary-incontinence: 0.03
  vision-loss: 0.25
  vomiting: 0.08
  worse-standing: 0.25
  yawning: 0.03
