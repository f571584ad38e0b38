# yaml-language-server: $schema=../../schema/disease.json
name: Motion sickness
synonyms: [travel sickness, seasickness, car sickness, kinetosis]
mondo: MONDO:0008015
icd10cm: [T75.3]
expected: 0.00003
ages: {"<15": 2.5, 15-44: 1, 45-64: 0.5, 65+: 0.3}
usual_ages: {from: 3, to: 58}
sexes: {male: 1, female: 1.7}
urgency: routine
course: acute
risks:
  known-migraine: 2.5
  long-journey: 8
  pregnancy: 1.5
findings:
  anorexia: 0.18
  anticipatory-anxiety: 0.1
  belching: 0.12
  course-days: 0.05
  course-hours: 0.8
  course-months: 0.15
  daytime-sleepiness: 0.2
  dizziness: 0.6
  drooling: 0.1
  dyspepsia: 0.2
  episodic-course: 0.5
  fatigue: 0.25
  flushing: 0.12
  headache: 0.3
  hyperventilation: 0.07
  lethargy: 0.1
  malaise: 0.4
  nausea: 0.93
  pallor: 0.45
  presyncope: 0.1
  relief-with-rest: 0.35
  retching: 0.25
  sweating: 0.45
  symptoms-in-moving-vehicle: 0.94
  symptoms-resolved: 0.4
  symptoms-since-childhood: 0.25
  vertigo: 0.12
  visually-induced-dizziness: 0.15
  vomiting: 0.55
  yawning: 0.15
