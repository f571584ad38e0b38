# yaml-language-server: $schema=../../schema/disease.json
name: Inappropriate sinus tachycardia
synonyms: [chronic nonparoxysmal sinus tachycardia, IST]
icd10cm: [I47.11]
expected: 0.000008
ages: {"<15": 0.2, 15-44: 2, 45-64: 0.6, 65+: 0.2}
usual_ages: {from: 16, to: 55}
sexes: {male: 1, female: 7}
urgency: routine
course: chronic
risks:
  known-anxiety: 2
  recent-covid: 4
  recent-viral-illness: 2
findings:
  anxiety: 0.38
  chest-pain: 0.3
  chest-tightness: 0.15
  course-months: 0.82
  course-weeks: 0.15
  dizziness: 0.5
  episodic-course: 0.35
  exercise-intolerance: 0.55
  exertional-dyspnea: 0.45
  exertional-symptoms: 0.6
  fatigue: 0.6
  functional-impairment: 0.2
  generalized-weakness: 0.2
  headache: 0.18
  insomnia: 0.18
  marked-tachycardia: 0.3
  orthostatic-intolerance: 0.2
  palpitations: 0.9
  poor-concentration: 0.15
  presyncope: 0.28
  sweating: 0.14
  syncope: 0.05
  tachycardia: 0.95
  tremor: 0.1
  worse-with-stress: 0.25
