# yaml-language-server: $schema=../../schema/disease.json
name: Benign paroxysmal positional vertigo
synonyms: [benign positional vertigo, BPPV, canalithiasis]
mondo: MONDO:8000018
icd10cm: [H81.1]
icd9cm: ["386.11"]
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
  anticipatory-anxiety: 0.025
  anxiety: 0.2
  blurred-vision: 0.025
  brief-vertigo: 0.8
  course-days: 0.5
  course-hours: 0.2
  course-months: 0.2
  course-weeks: 0.5
  dix-hallpike-positive: 0.8
  dizziness: 0.985
  episodic-course: 0.8
  gait-disturbance: 0.2
  lasting-minutes: 0.2
  low-vitamin-d: 0.025
  nausea: 0.5
  nystagmus: 0.8
  pallor: 0.025
  positional-vertigo: 0.985
  presyncope: 0.025
  recurrent-falls: 0.2
  relief-with-rest: 0.2
  seconds-long-pain: 0.8
  sudden-onset: 0.5
  sweating: 0.025
  symptoms-resolved: 0.5
  symptoms-worse-lying-down: 0.5
  vertigo: 0.985
  vomiting: 0.2
  worse-in-morning: 0.025
  worse-with-use: 0.2
