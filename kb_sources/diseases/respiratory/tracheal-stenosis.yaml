# yaml-language-server: $schema=../../schema/disease.json
name: Tracheal stenosis
synonyms:
  - subglottic stenosis
  - laryngotracheal stenosis
  - post-intubation tracheal stenosis
  - idiopathic subglottic stenosis
  - tracheal stricture
mondo: MONDO:0002568
icd10cm: [J38.6, J95.5]
expected: 0.00003
ages: {"<15": 0.7, 15-44: 1, 45-64: 1.4, 65+: 0.9}
usual_ages: {from: 20, to: 73}
sexes: {male: 0.65, female: 1}
urgency: urgent
course: chronic
risks:
  inhaler-use: 3
  known-reflux: 1.6
  known-vasculitis: 12
  mechanical-ventilation: 80
  neck-radiation: 6
  neck-trauma: 5
  prior-neck-surgery: 12
  prior-tuberculosis: 5
  recent-hospitalization: 4
findings:
  anxiety: 0.14
  barking-cough: 0.14
  chest-retractions: 0.24
  chest-tightness: 0.18
  cough: 0.52
  course-days: 0.13
  course-hours: 0.04
  course-months: 0.45
  course-weeks: 0.38
  cyanosis: 0.06
  dysphagia: 0.08
  dyspnea: 0.93
  dyspnea-at-rest: 0.25
  endobronchial-lesion: 0.14
  exercise-intolerance: 0.52
  exertional-dyspnea: 0.85
  fatigue: 0.2
  fixed-obstruction: 0.45
  flattened-flow-volume-loop: 0.82
  gradual-onset: 0.58
  hemoptysis: 0.05
  hoarseness: 0.28
  hypercapnia: 0.1
  hypoxemia: 0.17
  localized-wheeze: 0.22
  obstructive-spirometry: 0.52
  orthopnea: 0.14
  productive-cough: 0.17
  progressive-course: 0.29
  progressive-dyspnea: 0.7
  recurrent-respiratory-infections: 0.17
  respiratory-distress: 0.3
  respiratory-failure: 0.1
  stridor: 0.72
  tachycardia: 0.2
  tachypnea: 0.32
  throat-clearing: 0.18
  throat-tightness: 0.22
  tracheal-narrowing: 0.95
  weak-cough: 0.18
  weak-voice: 0.14
  wheezing: 0.48
