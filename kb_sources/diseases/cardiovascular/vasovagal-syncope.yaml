# yaml-language-server: $schema=../../schema/disease.json
name: Vasovagal syncope
synonyms:
  - common faint
  - neurocardiogenic syncope
  - reflex syncope
  - situational syncope
  - vasovagal episode
icd10cm: [R55]
icd9cm: [{code: "780.2", share: 0.3}]
urgency: routine
course: acute
risks:
  acute-emotional-shock: 5
  alcohol-binge: 2
  family-similar-illness: 2
  fasting: 8
  heat-exposure: 12
  low-fluid-intake: 4
  pregnancy: 2
  psychosocial-stress: 1.5
  recent-vaccination: 2
findings:
  anxiety: 0.2
  blurred-vision: 0.2
  bradycardia: 0.2
  cool-extremities: 0.2
  course-days: 0.025
  course-hours: 0.8
  course-months: 0.2
  course-weeks: 0.025
  dehydration: 0.2
  dizziness: 0.8
  episodic-course: 0.5
  fatigue: 0.2
  flushing: 0.2
  generalized-weakness: 0.2
  head-trauma: 0.025
  hyperventilation: 0.025
  hypotension: 0.2
  lasting-minutes: 0.2
  myoclonus: 0.025
  nausea: 0.5
  orthostatic-hypotension: 0.025
  pallor: 0.8
  palpitations: 0.2
  presyncope: 0.5
  rapid-recovery: 0.8
  recent-trauma: 0.025
  seconds-long-pain: 0.2
  sudden-onset: 0.5
  sweating: 0.5
  symptoms-resolved: 0.8
  syncope: 0.985
  syncope-prodrome: 0.8
  syncope-situational-trigger: 0.8
  thready-pulse: 0.025
  tinnitus: 0.025
  urinary-incontinence: 0.025
  vision-loss: 0.2
  vomiting: 0.025
