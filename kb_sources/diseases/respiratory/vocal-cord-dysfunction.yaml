# yaml-language-server: $schema=../../schema/disease.json
name: Vocal cord dysfunction
synonyms: [inducible laryngeal obstruction, paradoxical vocal fold motion, exercise-induced laryngeal obstruction, laryngospasm]
icd10cm: [J38.5]
expected: 0.00002
ages: {"<15": 0.7, 15-44: 1.8, 45-64: 0.7, 65+: 0.2}
usual_ages: {from: 11, to: 58}
sexes: {male: 1, female: 3}
urgency: routine
course: relapsing
risks:
  athlete: 4
  known-anxiety: 2.5
  known-asthma: 3
  known-reflux: 2
findings:
  abrupt-offset: 0.35
  anxiety: 0.38
  chest-tightness: 0.35
  choking-episode: 0.1
  cough: 0.42
  course-hours: 0.2
  course-months: 0.65
  distal-paresthesia: 0.1
  dizziness: 0.15
  dysphagia: 0.1
  episodic-course: 0.75
  episodic-dyspnea: 0.88
  exertional-dyspnea: 0.48
  exertional-symptoms: 0.52
  flattened-flow-volume-loop: 0.35
  globus: 0.25
  hoarseness: 0.38
  hyperventilation: 0.2
  inhaler-use: 0.45
  lasting-minutes: 0.55
  stridor: 0.62
  sudden-dyspnea: 0.55
  symptoms-resolved: 0.5
  tachypnea: 0.25
  throat-clearing: 0.22
  throat-tightness: 0.78
  triggered-airway-symptoms: 0.4
  wheezing: 0.45
  worse-with-stress: 0.35
